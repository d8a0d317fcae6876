import type { CheckIssue } from "@kubewright/check";
import { quote } from "@kubewright/core-utils";
import { type Context, errorUnless, issueAt, type Link } from "./model/context.js";
import { type Cursor, holdsUnknown } from "./model/cursor.js";
import { describe } from "./model/held.js";
import type { PodSet, Selection } from "./model/pods.js";
import { serviceSelectorOf } from "./model/selector.js";
import { WORKLOADS } from "./model/workloads.js";

/** What the selected Pods declare between them. */
interface Declared {
  readonly whose: string;
  /** Each name with its protocols. */
  readonly names: ReadonlyMap<string, ReadonlySet<string>>;
  readonly numbers: ReadonlySet<number>;
  /** Why the Pods may get further ports. */
  readonly excuse: string | undefined;
}

/** The ports of its Pods that a Service sends to. Pods that lack one are passed over, so it takes all to break it. */
export const targetPorts: Link = (context) => {
  const known = new Map<Selection, Declared | undefined>();
  return function* ({ type, namespace, written }) {
    const selector = type === "Service" && serviceSelectorOf(written.at("spec"));
    if (!selector) return;
    const selection = context.pods.select(namespace, selector);
    if (!known.has(selection)) known.set(selection, declaredBy(context, selection));
    const declared = known.get(selection);
    if (!declared) return;
    const ports = written.at("spec", "ports").items;
    for (const port of ports) yield* unknownName(context, port, declared);
    // A headless Service forwards nothing, and often has a port only because it once had to.
    if (!written.at("spec", "clusterIP").mayBe("None")) yield* strayNumbers(ports, declared);
  };
};

function unknownName(context: Context, port: Cursor, { whose, names, excuse }: Declared): CheckIssue[] {
  const [place, protocol] = [port.at("targetPort"), port.at("protocol").textOr("TCP")];
  const name = place.text;
  if (name === undefined || !/[a-z]/.test(name)) return [];
  const protocols = names.get(name);
  if (protocols && (protocol === undefined || protocols.has(protocol))) return [];
  const message = protocols
    ? `the port named ${quote(name)} in ${whose} is for ${[...protocols].map(quote).join(" and ")}, and this one for ${quote(protocol ?? "")}`
    : `no port is named ${quote(name)} in ${whose}${context.offer(name, [...names.keys()])}`;
  return [errorUnless(excuse, place, "links/port-name", message)];
}

/** A number works without being declared. It is suspect only where the Pods declare ports and the Service uses none. */
function strayNumbers(ports: readonly Cursor[], { whose, numbers, excuse }: Declared): CheckIssue[] {
  const targets = ports.map((port) => port.at(port.at("targetPort").value ? "targetPort" : "port"));
  const [first] = targets;
  if (!first || excuse || numbers.size === 0) return [];
  if (targets.some(({ number }) => number === undefined || numbers.has(number))) return [];
  const message = `traffic goes to port ${first.number}, but only ${[...numbers].slice(0, 10).join(", ")} ${numbers.size > 1 ? "are" : "is"} declared in ${whose}`;
  return [issueAt(first, "warning", "links/undeclared-port", message)];
}

/** Undefined if no Pod is selected, or not all ports are known. */
function declaredBy(context: Context, { sets, isOpen, isPartial }: Selection): Declared | undefined {
  const [first] = sets;
  if (!first || isOpen) return undefined;
  const names = new Map<string, Set<string>>();
  const numbers = new Set<number>();
  for (const { template } of sets) {
    const lists = ["containers", "initContainers"].map((sort) => template.at("spec", sort));
    if (lists.some((list) => list.mayHave((container) => holdsUnknown(container.at("ports").value)))) return undefined;
    const [containers = [], initial = []] = lists.map(({ items }) => items);
    const running = [...containers, ...initial.filter((container) => container.at("restartPolicy").mayBe("Always"))];
    for (const port of running.flatMap((container) => container.at("ports").items)) {
      const [name, number] = [port.at("name").text, port.at("containerPort").number];
      if (name) names.set(name, (names.get(name) ?? new Set<string>()).add(port.at("protocol").text ?? "TCP"));
      if (number) numbers.add(number);
    }
  }
  const whose = sets.length > 1 ? "the selected Pods" : describe(first.owner);
  const excuse = sets.map((set) => whyMorePorts(context, set)).find(Boolean);
  return { whose, names, numbers, excuse: excuse ?? (isPartial ? "Pods that were not read may have it" : undefined) };
}

const INJECTS = /inject(?:ion)?$|inject-sidecar$|^istio\.io\/rev$|^dapr\.io\/enabled$/;
const DECLINES: readonly unknown[] = ["false", "disabled"];

/** Service meshes and their like add containers when a label or an annotation asks for it. */
function whyMorePorts({ inventory }: Context, { owner, template }: PodSet): string | undefined {
  if (!WORKLOADS.has(owner.type)) return "its controller decides what the Pods get";
  const namespace = inventory.find({ type: "Namespace", namespace: "", name: owner.namespace ?? "" });
  const marks = [template, namespace?.whole]
    .flatMap((object) => (object ? [object.at("metadata", "labels"), object.at("metadata", "annotations")] : []))
    .flatMap((map) => (map.keys ?? []).filter((key) => INJECTS.test(key)).map((key) => map.at(key).value));
  return marks.length > 0 && !DECLINES.includes(marks[0]) ? "an injected sidecar may have it" : undefined;
}
