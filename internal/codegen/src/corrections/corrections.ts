import { readdirSync } from "node:fs";
import type { KindReleases } from "@kubewright/core-utils";
import type { FeatureGate } from "@kubewright/core-utils/shapes";
import type { FieldFacts } from "@kubewright/emit";

/**
 * What OpenAPI gets wrong or leaves out about one API group. A key is `Type.field`, or `Type` where the entry is about
 * a type; it holds for every version of the group unless it begins with one, as in `v1beta1/Type.field`.
 */
export interface Corrections {
  /** Fields that OpenAPI marks as required and the server does not ask for, each with the reason. */
  readonly optional?: Readonly<Record<string, string>>;
  /** Fields that OpenAPI marks as optional and without which the server refuses every object. */
  readonly required?: readonly string[];
  /** Enum values that OpenAPI lacks. Only for fields in which the server takes no other text. */
  readonly enums?: Readonly<Record<string, readonly string[]>>;
  /** Fields that the server silently drops while a feature gate is off. */
  readonly gates?: Readonly<Record<string, FeatureGate>>;
  /** By type, the fields (or dotted paths) that a default fills in wherever the type stands. `Live<T>` requires them. */
  readonly defaulted?: Readonly<Record<string, readonly string[]>>;
  /** For fields of releases with no server at hand, where they depart from the API's conventions. */
  readonly zero?: Readonly<Record<string, "omitted" | "written" | "distinct">>;
  /** By type, fields that left the API before the oldest full release. */
  readonly retired?: Readonly<Record<string, readonly FieldFacts[]>>;
  /** By kind: when it arrived, if before the oldest full release; when it was deprecated; the gate that it needs. */
  readonly kinds?: Readonly<Record<string, Omit<KindReleases, "newest" | "until">>>;
}

type Section = keyof Corrections;

/** Looks corrections up, and remembers which were of use. */
export class CorrectionBook {
  private readonly entries = new Map<string, unknown>();
  private readonly used = new Set<string>();

  constructor(byGroup: Iterable<readonly [group: string, corrections: Corrections]>) {
    for (const [group, corrections] of byGroup) {
      for (const [section, table] of Object.entries(corrections)) {
        const rows = Array.isArray(table) ? table.map((key) => [key, true]) : Object.entries(table);
        for (const [key, value] of rows) this.entries.set(`${group}: ${section} ${key}`, value);
      }
    }
  }

  /** The correction for `key` in the package `folder`, if there is one and `changesSomething` holds for it. */
  find<S extends Section>(
    folder: string,
    section: S,
    key: string,
    changesSomething: (entry: Row<S>) => boolean = () => true,
  ): Row<S> | undefined {
    const [group, version] = folder.split("-");
    const id = [`${version}/${key}`, key]
      .map((row) => `${group}: ${section} ${row}`)
      .find((row) => this.entries.has(row));
    if (id === undefined || !changesSomething(this.entries.get(id) as Row<S>)) return undefined;
    this.used.add(id);
    return this.entries.get(id) as Row<S>;
  }

  /** Corrections that name nothing, or that upstream has made itself. */
  unused(): string[] {
    return [...this.entries.keys()].filter((id) => !this.used.has(id));
  }
}

type Row<S extends Section> =
  NonNullable<Corrections[S]> extends readonly string[]
    ? true
    : NonNullable<Corrections[S]> extends Readonly<Record<string, infer Value>>
      ? Value
      : never;

/** Reads `groups/<group>.ts` and `groups/<group>-<topic>.ts`, each of which exports `corrections`. */
export async function loadCorrections(): Promise<CorrectionBook> {
  const sources = readdirSync(new URL("../../src/corrections/groups", import.meta.url));
  const load = async (source: string): Promise<[string, Corrections]> => [
    source.replace(/[-.].*/, ""),
    (await import(`./groups/${source.slice(0, -3)}.js`)).corrections,
  ];
  return new CorrectionBook(await Promise.all(sources.map(load)));
}
