import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../write/files.js";
import { pulumiSdk } from "../write/pulumi.js";

/** Kubernetes' prose, by `Type` or `Type.field`. */
export type Descriptions = ReadonlyMap<string, string>;

/** Paragraphs that the SDK adds about its own behaviour, which always end a description. */
const SDK_NOTES = /\n\n(This resource waits until|Note: While Pulumi)[\s\S]*/;

const TOKEN =
  /\/\*\*(?<comment>[\s\S]*?)\*\/|(?:interface|class) (?<type>\w+) |^ +(?:readonly )?(?<field>[\w$]+)\??: /gm;

function sdkFile(path: string): string {
  return readFileSync(join(pulumiSdk, path), "utf8");
}

/** Reads a group version's doc comments from the declarations of @pulumi/kubernetes, which has removed kinds too. */
export function readDescriptions(folder: string): Descriptions {
  const [group = "", version = ""] = folder.split("-");
  // Lists, and kinds that no other type refers to, are declared only as resource classes.
  const classes = filesIn(join(pulumiSdk, group, version))
    .filter((file) => file.endsWith(".d.ts"))
    .map((file) => sdkFile(join(group, version, file)));
  const interfaces = block(block(sdkFile("types/output.d.ts"), "export declare ", group), "    ", version);
  return new Map([...classes, interfaces].flatMap((declarations) => [...docComments(declarations)]));
}

/** The body of a namespace, found by its indentation; empty if there is none. */
function block(source: string, prefix: string, name: string): string {
  const start = source.indexOf(`\n${prefix}namespace ${name} {`);
  const indent = /^ */.exec(prefix)?.[0];
  return start < 0 ? "" : source.slice(start, source.indexOf(`\n${indent}}`, start));
}

function* docComments(declarations: string): Generator<[key: string, text: string]> {
  let owner = "";
  let pending: string | undefined;
  for (const match of declarations.matchAll(TOKEN)) {
    const { comment, type, field } = match.groups ?? {};
    owner = type ?? owner;
    if (pending && type) yield [type, prose(pending)];
    if (pending && field) yield [`${owner}.${wireName(field)}`, prose(pending)];
    pending = comment;
  }
}

function wireName(field: string): string {
  return field.startsWith("x_kubernetes_") ? field.replaceAll("_", "-") : field;
}

function prose(comment: string): string {
  return comment
    .replace(/^ *\* ?/gm, "")
    .replaceAll("*&#47;", "*/")
    .trim()
    .replace(SDK_NOTES, "");
}

/** What the licence of the descriptions asks of a package that carries them. */
export function descriptionsNotice(): string {
  const { name, version, license } = JSON.parse(sdkFile("package.json"));
  return `The descriptions of types and fields in dist/generated/types.d.ts come from the Kubernetes API reference,
Copyright The Kubernetes Authors, by way of ${name} ${version}, Copyright Pulumi Corporation.

They are used under the ${license} licence, whose text is in LICENSE. Notes on Pulumi's own behaviour were taken
out, and notes on releases and feature gates were added.
`;
}
