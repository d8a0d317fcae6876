import { quote } from "@kubewright/core-utils";
import { carry, fail, type Library, textOf, unload, type Value } from "../values.js";

const isNumeric = (identifier: string) => /^\d+$/.test(identifier);
const isNumber = (identifier: string) => /^(?:0|[1-9]\d*)$/.test(identifier) && BigInt(identifier) < 2n ** 64n;

/** Drops a leading `v` and leading zeros, and fills in a missing minor or patch number. */
function normalize(text: string): string {
  const [major = "", minor, ...rest] = text.replace(/^v/, "").split(".");
  const parts = [major, minor ?? "0", rest.length > 0 ? rest.join(".") : "0"];
  return parts.map((part) => part.replace(/^0+(?=\d)/, "")).join(".");
}

function parseSemver(value: Value, normalizes: Value | undefined): Value | undefined {
  const text = normalizes === true ? normalize(textOf(value)) : textOf(value);
  const [, core = "", suffix, build] = /^([\d.]+)(?:-([A-Za-z\d.-]+))?(?:\+([A-Za-z\d.-]+))?$/.exec(text) ?? [];
  const [numbers, prerelease] = [core.split("."), suffix?.split(".") ?? []];
  const isValid =
    numbers.length === 3 &&
    numbers.every(isNumber) &&
    prerelease.every((identifier) => identifier !== "" && (!isNumeric(identifier) || isNumber(identifier))) &&
    !build?.split(".").includes("");
  return isValid ? carry("Semver", { numbers: numbers.map(BigInt), prerelease }) : undefined;
}

function order<Item>(left: Item, right: Item): number {
  return left < right ? -1 : left > right ? 1 : 0;
}

function compareIdentifiers(left: string, right: string | undefined): number {
  if (right === undefined) return 1;
  if (isNumeric(left) !== isNumeric(right)) return isNumeric(left) ? -1 : 1;
  return isNumeric(left) ? order(BigInt(left), BigInt(right)) : order(left, right);
}

/** Precedence as semver.org defines it. */
export function compareVersions(left: Value, right: Value): number {
  const [a, b] = [unload("Semver", left), unload("Semver", right)];
  const differences = [
    ...a.numbers.map((number, index) => order(number, b.numbers[index] ?? 0n)),
    order(a.prerelease.length === 0, b.prerelease.length === 0),
    ...a.prerelease.map((identifier, index) => compareIdentifiers(identifier, b.prerelease[index])),
    order(a.prerelease.length, b.prerelease.length),
  ];
  return differences.find((difference) => difference !== 0) ?? 0;
}

export const semver: Library = {
  semver: (text, normalizes) =>
    parseSemver(text, normalizes) ?? fail(`${quote(textOf(text))} is not a semantic version`),
  isSemver: (text, normalizes) => parseSemver(text, normalizes) !== undefined,
  major: (version) => unload("Semver", version).numbers[0],
  minor: (version) => unload("Semver", version).numbers[1],
  patch: (version) => unload("Semver", version).numbers[2],
};
