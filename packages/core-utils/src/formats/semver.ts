import { type TextFormat, textFormat } from "./names.js";

const syntax =
  /^((?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)){2})(?:-([-\da-z]+(?:\.[-\da-z]+)*))?(?:\+[-\da-z]+(?:\.[-\da-z]+)*)?$/i;

type Identifier = bigint | string;

function read(text: string): { release: Identifier[]; preRelease: Identifier[] } | undefined {
  const [, release, preRelease] = syntax.exec(text) ?? [];
  if (release === undefined || /(?:^|\.)0\d+(?:\.|$)/.test(preRelease ?? "")) return undefined;
  const identifiers = (part: string | undefined): Identifier[] =>
    part?.split(".").map((word) => (/^\d+$/.test(word) ? BigInt(word) : word)) ?? [];
  return { release: identifiers(release), preRelease: identifiers(preRelease) };
}

/** Semantic Versioning 2.0.0. */
export const semanticVersion: TextFormat = /* @__PURE__ */ textFormat((text) =>
  read(text) ? undefined : 'must be a semantic version without a "v", such as 1.34.0 or 2.0.0-rc.1',
);

function compareIdentifiers(left: Identifier[], right: Identifier[]): number {
  for (const [index, a] of left.entries()) {
    const b = right[index];
    if (b === undefined) return 1;
    if (typeof a !== typeof b) return typeof a === "bigint" ? -1 : 1;
    if (a !== b) return a < b ? -1 : 1;
  }
  return left.length < right.length ? -1 : 0;
}

/** Negative when `a` precedes `b`, positive when it follows; undefined unless both are semantic versions. */
export function compareSemanticVersions(a: string, b: string): number | undefined {
  const [left, right] = [read(a), read(b)];
  if (!left || !right) return undefined;
  return (
    compareIdentifiers(left.release, right.release) ||
    Number(left.preRelease.length === 0) - Number(right.preRelease.length === 0) ||
    compareIdentifiers(left.preRelease, right.preRelease)
  );
}
