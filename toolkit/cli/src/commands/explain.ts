import { type AnyKind, type Field, lifecycleNotice, type Shape } from "@kubewright/core-utils";
import { type ExitCode, exitCodes } from "../exit.js";
import { explainCodes } from "../explain/codes.js";
import { defaultsAt } from "../explain/defaults.js";
import { elementOf, type Step, stepsTo, structOf, typeName } from "../explain/fields.js";
import { chooseKind } from "../explain/find-kind.js";
import { chooseRelease } from "../release.js";
import { print } from "../terminal/output.js";
import { styleFor } from "../terminal/style.js";

export interface ExplainFlags {
  readonly kubernetesVersion?: string;
  readonly apiVersion?: string;
  readonly recursive?: boolean;
}

type Row = readonly [name: string, type: string, notes: string];

export async function explain(subject: string, flags: ExplainFlags): Promise<ExitCode> {
  const { minor, kubernetesVersion } = chooseRelease(flags.kubernetesVersion);
  if (/^[\w-]+\/[\w-]*$/.test(subject)) return explainCodes(subject);
  // List indexes are dropped, so that the field of an issue can be pasted as it is.
  const [kindName = "", ...names] = subject.replace(/\[[^\]]*\]/g, "").split(".");
  const { kind, otherApiVersions } = await chooseKind(kindName, flags.apiVersion, minor);
  const steps = stepsTo(kind.shape, names);
  const last = steps.at(-1);

  const heading: Row[] = [["Kind", `${kind.apiVersion} ${kind.kind}`, notesOnKind(kind, otherApiVersions, minor)]];
  if (last) {
    const fallback = defaultsAt(kind, steps.slice(0, -1), kubernetesVersion).get(last[0]);
    heading.push(["Field", `${names.join(".")}: ${typeName(last[1].shape)}`, notesOnField(last[1], fallback)]);
  }
  const fields = fieldRows(kind, steps, kubernetesVersion, flags.recursive === true, []);
  await print([heading, fields].flatMap((rows) => (rows.length > 0 ? table(rows) : [])).join("\n"));
  return exitCodes.ok;
}

/** @param enclosing the types already being listed, which are not opened again: a schema holds schemas */
function fieldRows(
  kind: AnyKind,
  steps: readonly Step[],
  version: string,
  recursive: boolean,
  enclosing: Shape[],
): Row[] {
  const struct = structOf(steps.at(-1)?.[1].shape ?? kind.shape);
  if (struct === undefined || enclosing.includes(struct)) return [];
  const defaults = defaultsAt(kind, steps, version);
  return [...struct.fields()].flatMap(([name, field]): Row[] => [
    ["  ".repeat(enclosing.length) + name, typeName(field.shape), notesOnField(field, defaults.get(name))],
    ...(recursive ? fieldRows(kind, [...steps, [name, field]], version, true, [...enclosing, struct]) : []),
  ]);
}

function releaseNotes({ since, until, gate }: Pick<Field, "since" | "until" | "gate">): (string | false)[] {
  const gateDefault = gate?.onSince === undefined ? "off by default" : `on by default from 1.${gate.onSince}`;
  return [
    since !== undefined && `since 1.${since}`,
    until !== undefined && `until 1.${until}`,
    gate !== undefined && `feature gate ${gate.name}, ${gateDefault}`,
  ];
}

function notesOnKind({ namespaced, releases }: AnyKind, otherApiVersions: readonly string[], release: number): string {
  const { since, until, gate } = releases;
  const notes = [
    namespaced ? "namespaced" : "cluster-wide",
    ...releaseNotes({ since, until, gate }),
    lifecycleNotice("it", releases, release)?.message,
    otherApiVersions.length > 0 && `also in ${otherApiVersions.join(", ")}`,
  ];
  return notes.filter(Boolean).join("; ");
}

function notesOnField(field: Field, fallback: unknown): string {
  const element = elementOf(field.shape);
  const choices = element.type === "string" ? element.values : undefined;
  const keys = field.shape.type === "list" ? field.shape.keys : undefined;
  const notes = [
    fallback === undefined ? field.required && "required" : `default ${JSON.stringify(fallback)}`,
    choices && `one of ${choices.map((choice) => choice || '""').join(", ")}`,
    keys && `keyed by ${keys.join(" and ")}`,
    ...releaseNotes(field),
  ];
  return notes.filter(Boolean).join("; ");
}

function table(rows: readonly Row[]): string {
  const style = styleFor(process.stdout);
  const widthOf = (column: 0 | 1) => Math.max(...rows.map((row) => row[column].length));
  const [nameWidth, typeWidth] = [widthOf(0), widthOf(1)];
  const line = ([name, type, notes]: Row) =>
    `${style("bold", name.padEnd(nameWidth))}  ${notes === "" ? type : `${type.padEnd(typeWidth)}  ${style("dim", notes)}`}\n`;
  return rows.map(line).join("");
}
