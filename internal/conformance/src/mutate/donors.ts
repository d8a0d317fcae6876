import type { Shape } from "@kubewright/core-utils";
import type { Json } from "../json.js";
import type { Subject } from "../subject.js";
import { sitesOf } from "./sites.js";

/** The values that other objects hold in the same field, or anywhere for the same named type. */
export type Donors = (shape: Shape, field: string) => readonly Json[];

const keyOf = (shape: Shape, field: string) => (shape.type === "struct" ? shape.name : `${field} ${shape.type}`);

export function donorsFrom(subjects: readonly Subject[]): Donors {
  const sites = subjects.flatMap(({ kind, seeds }) => seeds.flatMap((seed) => [...sitesOf(seed, kind.shape)]));
  const values = new Map<string, Json[]>();
  for (const { shape, field, value } of sites) {
    const key = keyOf(shape, field);
    if (!values.has(key)) values.set(key, []);
    values.get(key)?.push(value);
  }
  return (shape, field) => values.get(keyOf(shape, field)) ?? [];
}
