import { quote } from "@kubewright/core-utils";
import { errorUnless, type Link } from "./model/context.js";
import type { Cursor } from "./model/cursor.js";
import { describe, type Held } from "./model/held.js";
import { isNamed } from "./model/inventory.js";

const DEFAULT_RANGE = [30_000, 32_767] as const;

const hasNodePorts = (spec: Cursor): boolean => ["NodePort", "LoadBalancer"].includes(spec.at("type").text ?? "");

/** The node ports that a Service names. One number serves all protocols, and only one Service. */
function nodePortsOf({ written }: Held): Cursor[] {
  const spec = written.at("spec");
  if (!hasNodePorts(spec)) return [];
  const places = [...spec.at("ports").items.map((port) => port.at("nodePort")), spec.at("healthCheckNodePort")];
  // The server's own rules refuse what is no port at all.
  return places.filter(({ number = 0 }) => number > 0 && number < 2 ** 16);
}

/** Those of its earlier node ports that an input keeps: by naming them again, or by naming none in their place. */
function keptBy({ written }: Held, before: Held): number[] {
  const [spec, earlier] = [written.at("spec"), before.written.at("spec")];
  if (!hasNodePorts(spec)) return [];
  const pairs = spec.at("ports").items.map((port) => {
    const twin = earlier.at("ports").items.find((other) => other.at("name").text === port.at("name").text);
    return [port.at("nodePort"), twin?.at("nodePort")] as const;
  });
  if (spec.at("externalTrafficPolicy").text === "Local") {
    pairs.push([spec.at("healthCheckNodePort"), earlier.at("healthCheckNodePort")]);
  }
  return pairs.flatMap(([now, then]) =>
    then?.number && (!now.value || now.number === then.number) ? then.number : [],
  );
}

/** Node ports that are out of the cluster's range, or that another Service has. */
export const nodePorts: Link = ({ inventory, deploy }) => {
  const [first, last] = deploy.nodePortRange ?? DEFAULT_RANGE;
  const isOutside = (port: number) => port < first || port > last;
  const holders = new Map<number, Held>();
  for (const service of inventory.ofType("Service")) {
    const before = inventory.before(service);
    const held = service.isInput ? [] : nodePortsOf(service).map(({ number = 0 }) => number);
    for (const port of before ? keptBy(service, before) : held) holders.set(port, service);
  }
  const earlier = new Set(holders.keys());
  const hasOtherRange = !deploy.nodePortRange && [...earlier].some(isOutside);

  return function* (subject) {
    // Of a Service that is given twice, only the last counts.
    if (subject.type !== "Service" || (isNamed(subject) && inventory.find(subject) !== subject)) return;
    for (const place of nodePortsOf(subject)) {
      const port = place.number ?? 0;
      const holder = holders.get(port) ?? subject;
      holders.set(port, holder);
      if (holder !== subject) {
        const message = `node port ${port} is taken by ${describe(holder)} in namespace ${quote(holder.namespace ?? "")}`;
        const excuse = isNamed(holder) && isNamed(subject) ? undefined : "unless the two turn out to be one";
        yield errorUnless(excuse, place, "links/node-port-taken", message, "FieldValueDuplicate");
      } else if (isOutside(port) && !earlier.has(port)) {
        const message = `must be in the cluster's range of node ports, ${first}-${last}; found ${port}`;
        const excuse = hasOtherRange ? "existing Services show that it has another range" : undefined;
        yield errorUnless(excuse, place, "links/node-port-range", message, "FieldValueInvalid");
      }
    }
  };
};
