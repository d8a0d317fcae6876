/** A CRD in one of the Kubernetes project's own groups must say where it was approved. */

import { type Rule, ratcheting } from "@kubewright/core-utils/rules";
import { parseUrl } from "@kubewright/core-utils/shared";
import type { CustomResourceDefinition } from "../generated/types.js";
import type { Definition } from "./stored.js";

const annotation = "api-approved.kubernetes.io";
const wanted = 'the URL of the API\'s approval, or text that begins with "unapproved"';

function approvalOf({ metadata }: Definition, release: number): "missing" | "malformed" | "given" {
  const text = metadata?.annotations?.[annotation] ?? "";
  if (text === "") return "missing";
  // The server reads this URL as having no fragment, so that "#" is a character which a path may hold and a host may not.
  const url = parseUrl(text.replaceAll("#", "^"), release);
  return text.startsWith("unapproved") || (url?.scheme && url.host) ? "given" : "malformed";
}

const approved: Rule<CustomResourceDefinition> = (definition, top) => {
  if (!/(?:^|\.)(?:k8s|kubernetes)\.io$/.test(definition.spec?.group ?? "")) return;
  const state = approvalOf(definition, top.release);
  const at = top.field("metadata", "annotations").entry(annotation).sensitive();
  if (state === "missing") at.required(`is required in a group under k8s.io or kubernetes.io: ${wanted}`);
  if (state === "malformed") at.invalid(`must be ${wanted}`);
};

export const approval: Rule<CustomResourceDefinition> = ratcheting(
  (old: Definition, { release }) =>
    (definition) =>
      approvalOf(definition, release) === approvalOf(old, release),
  approved,
);
