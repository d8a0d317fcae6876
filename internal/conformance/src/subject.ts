import type { AnyKind } from "@kubewright/core-utils";
import type { JsonObject } from "./json.js";

/** A kind to compare with the server, and the valid objects to start from. */
export interface Subject {
  /** The row of the results table, such as `apps-v1`. */
  readonly group: string;
  readonly kind: AnyKind;
  readonly seeds: readonly JsonObject[];
  /** A CustomResourceDefinition to install for the length of the run. */
  readonly crd?: JsonObject;
}
