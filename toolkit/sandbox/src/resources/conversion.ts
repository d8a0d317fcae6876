import { inRange, type Shape, type StructShape } from "@kubewright/core-utils";
import { type ApiObject, withMetadata } from "../object.js";
import type { Server } from "../server.js";
import { notModelled } from "../status.js";
import type { Entry } from "../store/store.js";
import { convertEvent } from "./events.js";
import type { Resource } from "./resource.js";

/** An object in another version of its resource, where that has the same fields or its definition converts nothing. */
export function inVersion(server: Server, from: Pick<Entry, "resource" | "object">, to: Resource): ApiObject {
  const { object, resource } = from;
  if (resource === to) return object;
  const { apiVersion, kind, shape } = to.kind;
  if (to.key === "events") return convertEvent(server, object, to.kind);
  const needsConversion = to.definition
    ? to.definition.spec.conversion?.strategy === "Webhook" && object.apiVersion !== apiVersion
    : !haveSameFields(resource.kind.shape, shape, server.release);
  if (needsConversion) throw notModelled(`converting a ${kind} from ${object.apiVersion} to ${apiVersion}`);
  if (!to.definition) return { ...object, apiVersion };
  const options = { stage: "decoded", dropUnknown: true } as const;
  const converted = to.kind.withDefaults({ ...object, apiVersion, kind }, options) as ApiObject;
  return withMetadata(converted, object.metadata);
}

const outlines = new WeakMap<StructShape, Map<number, string>>();

function haveSameFields(a: StructShape, b: StructShape, release: number): boolean {
  const [first, second] = [a, b].map((shape) => {
    const known = outlines.get(shape) ?? new Map<number, string>();
    if (!known.has(release)) outlines.set(shape, known.set(release, outline(shape, release, [])));
    return known.get(release);
  });
  return first === second;
}

function outline(shape: Shape, release: number, above: readonly Shape[]): string {
  if (shape.type === "list") return `[${outline(shape.items, release, above)}]`;
  if (shape.type === "map") return `<${outline(shape.values, release, above)}>`;
  if (shape.type !== "struct" || above.includes(shape)) return shape.type;
  const fields = [...shape.fields()].filter(([, field]) => inRange(release, field));
  return `{${fields.map(([name, field]) => `${name}:${outline(field.shape, release, [...above, shape])}`).sort()}}`;
}
