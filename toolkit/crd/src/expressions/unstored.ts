import type { KindInfo } from "@kubewright/core-utils";

/** The rest of a kind that is defined only to run one check, and that no server stores. */
export const UNSTORED: Omit<KindInfo, "apiVersion" | "kind" | "shape"> = {
  plural: "",
  namespaced: false,
  verbs: [],
  subresources: [],
  releases: { newest: Infinity },
};
