import { quote } from "@kubewright/core-utils";
import { compareSemanticVersions, semanticVersion } from "@kubewright/core-utils/shared";
import { carry, fail, type Library, textOf, unload, type Value } from "../values.js";

/** Drops a leading `v` and leading zeros, and fills in a missing minor or patch number. */
function normalize(text: string): string {
  const [major = "", minor, ...rest] = text.replace(/^v/, "").split(".");
  const parts = [major, minor ?? "0", rest.length > 0 ? rest.join(".") : "0"];
  return parts.map((part) => part.replace(/^0+(?=\d)/, "")).join(".");
}

function parseSemver(value: Value, normalizes: Value | undefined): Value | undefined {
  const text = normalizes === true ? normalize(textOf(value)) : textOf(value);
  if (!semanticVersion.test(text)) return undefined;
  // Build metadata has no bearing on a version's order or equality.
  const version = text.replace(/\+.*/, "");
  const parts = version.replace("-", ".").split(".");
  return parts.some((part) => /^\d+$/.test(part) && BigInt(part) >= 2n ** 64n) ? undefined : carry("Semver", version);
}

export function compareVersions(left: Value, right: Value): number {
  return compareSemanticVersions(unload("Semver", left), unload("Semver", right)) ?? 0;
}

const part = (index: number) => (version: Value) => BigInt(unload("Semver", version).split(/[.-]/)[index] ?? 0);

export const semver: Library = {
  semver: (text, normalizes) =>
    parseSemver(text, normalizes) ?? fail(`${quote(textOf(text))} is not a semantic version`),
  isSemver: (text, normalizes) => parseSemver(text, normalizes) !== undefined,
  major: part(0),
  minor: part(1),
  patch: part(2),
};
