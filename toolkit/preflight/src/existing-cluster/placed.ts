import { isObject } from "@kubewright/core-utils/rules";
import type { Submission } from "../deploy/subject.js";
import type { LinkedInput } from "../links/deploy.js";
import { Cursor } from "../links/model/cursor.js";
import { typeOf } from "../links/model/held.js";
import { DEFINITION, definedBy } from "./needs.js";
import type { ReadRecord } from "./record.js";

export type Unplaced = Pick<Submission, "object" | "namespace">;

/** Tells where each input goes, by what the cluster and the inputs' own definitions say of its kind. */
export function placed(inputs: readonly Unplaced[], { kinds }: ReadRecord, fallback: string): LinkedInput[] {
  const definitions = inputs.map(({ object }) => new Cursor(object)).filter((one) => typeOf(one) === DEFINITION);
  const clusterScoped = new Set(
    definitions.filter((one) => one.at("spec", "scope").value === "Cluster").map(definedBy),
  );
  return inputs.map(({ object, namespace }) => {
    const type = typeOf(new Cursor(object)) ?? "";
    const isNamespaced = kinds.get(type) ?? !clusterScoped.has(type);
    return { object: isObject(object) ? object : {}, namespace: isNamespaced ? namespace || fallback : "" };
  });
}
