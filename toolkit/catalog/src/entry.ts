import type { AnyKind } from "@kubewright/core-utils";

export interface CatalogEntry {
  readonly apiVersion: string;
  readonly kind: string;
  readonly plural: string;
  readonly packageName: string;
  /** Imports this kind and what it needs, and no other. */
  load(): Promise<AnyKind>;
}
