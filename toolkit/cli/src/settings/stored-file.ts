/** The files that are kept in a repository. Each has a version, so that every later kubewright can open it. */
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { formatPath, nearest, type Path, quote } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import { type Manifest, parseManifests } from "@kubewright/manifests";
import { z } from "zod";
import { CommandError, describeError } from "../exit.js";

/** Like `z.strictObject`, and says which key a wrong one may stand for. */
export function record<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape);
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== "unrecognized_keys") return undefined;
      const guess = nearest(issue.keys[0] ?? "", keys);
      return `is not known; ${guess ? `did you mean ${quote(guess)}?` : `the keys here are ${keys.join(", ")}`}`;
    },
  });
}

export interface Stored<Content> {
  readonly content: Content;
  /** Such as `kubewright.yaml:3`. */
  placeOf(path: Path): string;
}

function manifestIn(file: string): Manifest | undefined {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new CommandError(`${file}: ${describeError(error)}`);
  }
  const [entry, second] = parseManifests(bytes);
  const fault =
    entry?.error ?? entry?.warnings[0] ?? (second && { ...second.document, message: "must be one document" });
  if (fault) throw new CommandError(`${file}:${fault.line}:${fault.column}: ${fault.message}`);
  return entry?.error ? undefined : entry;
}

/** Ends the command with every fault in the file, each with its line. */
export function readStored<Content>(file: string, newestVersion: number, schema: z.ZodType<Content>): Stored<Content> {
  const manifest = manifestIn(file);
  const placeOf = (path: Path): string => `${file}:${manifest?.locate(path, "key").line ?? 1}`;
  const { version = 1, ...fields } = manifest?.object ?? {};
  if (!/^[1-9]\d*$/.test(String(version)))
    throw new CommandError(`${placeOf(["version"])}: version: must be ${newestVersion}`);
  if (Number(version) > newestVersion) {
    throw new CommandError(
      `${placeOf(["version"])}: version ${version} needs a newer kubewright; this one reads up to ${newestVersion}`,
    );
  }
  // A key whose items are all commented out is null.
  const given = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
  const result = schema.safeParse(given, {
    error(issue) {
      if (issue.code !== "invalid_type") return undefined;
      const wanted = { array: "a list", object: "a map", record: "a map", boolean: "true or false" }[
        issue.expected as string
      ];
      return valueAt(issue, ["input"]) === undefined ? "is required" : `must be ${wanted ?? `a ${issue.expected}`}`;
    },
  });
  if (result.success) return { content: result.data, placeOf };
  const faults = result.error.issues.map((issue) => {
    const path = [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])] as Path;
    return `${placeOf(path)}: ${formatPath(path)}: ${issue.message}`;
  });
  throw new CommandError(faults.join("\n"));
}

/** Replaces the file whole or not at all, and never writes through a link. */
export function writeStored(file: string, content: string | Uint8Array): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { flag: "wx" });
    renameSync(draft, file);
  } catch (error) {
    throw new CommandError(`cannot write ${file}: ${describeError(error)}`);
  }
}
