/** Keeps each package's `interface.txt`, and holds its changes against the pending changesets. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import getReleasePlan from "@changesets/get-release-plan";
import { publishedPackages, type WorkspacePackage } from "../workspace.js";
import { type Bump, bumpFor, type Change, changesIn, markChanges } from "./changes.js";
import { bundleDigest, readCommand } from "./command.js";
import { readDeclarations } from "./declarations.js";
import { type Line, parseReport, printReport, type Report } from "./report.js";

export interface InterfaceOptions {
  /** `update` rewrites stale reports. `release` does too, and makes today's interfaces the released ones. */
  readonly mode: "check" | "update" | "release";
  /** Matches the retypings, written as `core-utils type Kind`, that a reviewer found compatible. */
  readonly compatible?: RegExp | undefined;
}

const reportPath = ({ folder }: WorkspacePackage): string => join(folder, "interface.txt");
const shortName = ({ manifest }: WorkspacePackage): string => manifest.name.replace(/.*\//, "");

function storedText(source: WorkspacePackage): string | undefined {
  return existsSync(reportPath(source)) ? readFileSync(reportPath(source), "utf8") : undefined;
}

function storedReport(source: WorkspacePackage): Report {
  const text = storedText(source);
  if (text?.includes("\n<<<<<<< "))
    throw new Error(`${reportPath(source)} has a merge conflict: take either side, and update it.`);
  if (text !== undefined) return parseReport(text);
  if (existsSync(join(source.folder, "CHANGELOG.md")))
    throw new Error(`${reportPath(source)} is missing. It records what was released: restore it from git.`);
  return { isReleased: false, lines: [] };
}

function asReleased(lines: readonly Line[]): Report["lines"] {
  return markChanges(lines, []).map((line) => ({ ...line, mark: " " }));
}

/** What copies of core-utils hand to each other, back to version 1.0.0. */
const protocol = ["class Place", "type Step", "class Run", "class Unknowns"];

const sizes = ["none", "patch", "minor", "major"];

function shortfalls(source: WorkspacePackage, changes: readonly Change[], planned: string): string[] {
  const describe = ({ section, owner, sort }: Change): string =>
    `\n  ${sort}: ${shortName(source)} ${owner} [${section}]`;
  const listed = (found: readonly Change[], heading: string): string[] =>
    found.length > 0 ? [heading + found.map(describe).join("")] : [];
  const lacks = (bump: Bump): string[] =>
    listed(
      changes.filter((change) => bumpFor(change) === bump && sizes.indexOf(planned) < sizes.indexOf(bump)),
      `${source.manifest.name} needs a ${bump} changeset${bump === "major" ? ", or --compatible for a retyping" : ""}:`,
    );
  const isFrozen = ({ owner, sort }: Change): boolean =>
    shortName(source) === "core-utils" && sort !== "added" && protocol.includes(owner);
  return [
    ...listed(
      changes.filter(isFrozen),
      "These are frozen, as copies of core-utils share them. Write a free function instead:",
    ),
    ...lacks("major"),
    ...lacks("minor"),
  ];
}

/** What stands in the way of a release from the built workspace in `root`. */
export async function checkInterfaces(root: string, { mode, compatible }: InterfaceOptions): Promise<string[]> {
  const { releases, changesets } = await getReleasePlan(root);
  const problems = changesets
    .filter((changeset) => changeset.releases.length === 0)
    .map(({ id }) => `.changeset/${id}.md names no package. While only such ones exist, nothing is published.`);
  const stored = new Map(publishedPackages(root).map((each) => [each, storedReport(each)]));
  const declared = readDeclarations([...stored.keys()], (each) => stored.get(each)?.lines ?? []);

  for (const [source, before] of stored) {
    const { name, bin = {} } = source.manifest;
    const [command, path] = Object.entries(bin)[0] ?? [];
    const script = path && join(source.folder, path);
    const current = [...(declared.get(source) ?? []), ...(command && script ? await readCommand(script, command) : [])];
    const bundle = script && bundleDigest(script);

    const accepts = (owner: string): boolean => compatible?.test(`${shortName(source)} ${owner}`) ?? false;
    const report: Report =
      mode === "release"
        ? { isReleased: true, bundle, lines: asReleased(current) }
        : { ...before, lines: before.isReleased ? markChanges(current, before.lines, accepts) : asReleased(current) };
    const text = printReport(name, report);
    if (mode !== "check") writeFileSync(reportPath(source), text);
    else if (text !== storedText(source))
      problems.push(`${relative(root, reportPath(source))} is stale: run \`pnpm interfaces --update\`.`);

    const planned = releases.find((release) => release.name === name)?.type ?? "none";
    problems.push(...shortfalls(source, changesIn(report.lines), planned));
    if (report.isReleased && report.bundle !== bundle && planned === "none")
      problems.push(`${name} needs a changeset: its bundle has changed.`);
  }
  return problems;
}
