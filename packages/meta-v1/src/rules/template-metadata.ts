import { all, fields, type Rule } from "@kubewright/core-utils/rules";
import type { ObjectMeta } from "../generated/types.js";
import { annotations, labels } from "./labels.js";

/** The metadata in a template for a claim, of which only labels and annotations are copied. */
export const templateMetadata: Rule<ObjectMeta> = all(fields({ labels, annotations }), (metadata, at) => {
  for (const name in metadata) {
    if (name === "labels" || name === "annotations") continue;
    const place = name === "uid" ? at.field(name).renamed("uID") : at.field(name);
    place.forbidden("cannot be set: this template's metadata takes only labels and annotations");
  }
});
