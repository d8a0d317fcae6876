import { groupOf, nearest, quote } from "@kubewright/core-utils";
import { warningAt } from "../issues.js";
import { loadCatalog } from "../optional-peers.js";
import type { Resolution } from "./resolve.js";

const DOMAIN_WORDS = ["k8s", "kubernetes", "io"];

/** A slip of a letter or two, or the right words with some left out or Kubernetes' own domain added. */
function resembles(written: string, builtIn: string): boolean {
  const words = builtIn === "" ? ["core"] : builtIn.split(".");
  const [first, ...others] = written.split(".");
  if (first === words[0] && others.every((word) => words.includes(word) || DOMAIN_WORDS.includes(word))) return true;
  return nearest(written, [builtIn]) !== undefined;
}

/** Any group with a dot may be a custom one, so a built-in kind in a group that is almost its own is only a warning. */
export async function resolveNearMiss(apiVersion: string, kind: string): Promise<Resolution> {
  const homes = ((await loadCatalog())?.builtInKinds ?? [])
    .filter((entry) => entry.kind === kind && resembles(groupOf(apiVersion), groupOf(entry.apiVersion)))
    .map((entry) => entry.apiVersion);
  const versionOf = (text: string) => text.slice(text.indexOf("/") + 1);
  const guess = homes.find((home) => versionOf(home) === versionOf(apiVersion)) ?? homes[0];
  if (guess === undefined) return {};
  const message = `Kubernetes has no group ${quote(groupOf(apiVersion))}; did you mean ${quote(guess)}?`;
  return { issues: [warningAt("kind/misspelt-group", ["apiVersion"], "FieldValueNotSupported", message)] };
}
