import { cargoOf, type Implementation, type Value } from "../values.js";
import { admission } from "./admission.js";
import { core } from "./core.js";
import { formats } from "./formats.js";
import { lists } from "./lists.js";
import { networks } from "./networks.js";
import { optionals } from "./optionals.js";
import { compareQuantities, quantities } from "./quantities.js";
import { compareVersions, semver } from "./semver.js";
import { strings } from "./strings.js";
import { urls } from "./urls.js";

function compareTo(left: Value, right: Value): number {
  return cargoOf(left)?.type === "Semver" ? compareVersions(left, right) : compareQuantities(left, right);
}

/** Kubernetes' functions, by name. */
export const LIBRARY: ReadonlyMap<string, Implementation> = new Map(
  Object.entries<Implementation>({
    ...core,
    ...optionals,
    ...strings,
    ...lists,
    ...urls,
    ...networks,
    ...quantities,
    ...semver,
    ...formats,
    ...admission,
    compareTo: (left, right) => BigInt(compareTo(left, right)),
    isLessThan: (left, right) => compareTo(left, right) < 0,
    isGreaterThan: (left, right) => compareTo(left, right) > 0,
  }),
);
