import type { ApiObject } from "../object.js";
import { StatusError } from "../status.js";

/** How much of each object an answer shows. */
export type View = "whole" | "metadata";

/** The first form that both sides know. Clients that prefer a table or protobuf also take plain JSON. */
export function viewFor(accept: string | undefined): View {
  if (!accept || accept === "application/json") return "whole";
  for (const choice of accept.split(",")) {
    if (!/^\s*(?:application\/(?:json|\*)|\*\/\*)\s*(?:;|$)/.test(choice)) continue;
    const form = /;\s*as=(\w+)/.exec(choice)?.[1];
    if (form === undefined) return "whole";
    if (form.startsWith("PartialObjectMetadata")) return "metadata";
  }
  throw new StatusError(406, "the sandbox answers in plain JSON only, and models neither protobuf, YAML nor tables");
}

export function inView(view: View, object: ApiObject): ApiObject {
  if (view === "whole") return object;
  return { kind: "PartialObjectMetadata", apiVersion: "meta.k8s.io/v1", metadata: object.metadata };
}
