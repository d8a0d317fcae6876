import { isDeepStrictEqual } from "node:util";
import type { CheckIssue, Verdict } from "@kubewright/check";
import { type AnyKind, quote } from "@kubewright/core-utils";
import { type InputBatch, readSources, type Source } from "@kubewright/sources";
import { CommandError } from "../exit.js";
import { escapeText } from "../terminal/escape.js";
import { folderOf, nearestTo } from "./counterparts.js";
import { identityOf, metadataText, type UncheckedObject } from "./metadata.js";
import type { Failure } from "./summary.js";

interface Earlier {
  readonly source: Source;
  readonly object: UncheckedObject;
  /** With what is settled later left unknown. */
  readonly known: UncheckedObject | undefined;
}

export interface Pairing {
  readonly before?: UncheckedObject | undefined;
  /** Why an object that may have an earlier self was paired with none. */
  readonly warning?: CheckIssue;
}

/** The objects of `--against`, which the checked objects replace. */
export class EarlierObjects {
  /** How many objects have been compared with an earlier one. */
  paired = 0;
  /** The documents that could not be read, any of which may hide an earlier object. */
  readonly failures: Failure[] = [];
  /** Each object stands here twice, with and without its namespace, until a kind says whether that counts. */
  private readonly byIdentity = new Map<string | undefined, Earlier[]>();
  private readonly identitiesByFolder = new Map<string, Promise<Set<string | undefined>>>();

  private constructor(
    private readonly current: readonly Source[],
    private readonly namespace: string,
  ) {}

  /** @param namespace for objects on either side that name none */
  static async read(
    old: AsyncIterable<InputBatch>,
    current: readonly Source[],
    namespace: string,
  ): Promise<EarlierObjects> {
    const earlier = new EarlierObjects(current, namespace);
    for await (const { source, inputs, failure } of old) {
      if (failure !== undefined) throw new CommandError(`${escapeText(source.name)}: ${failure}`);
      for (const { role, entry, object } of inputs) {
        if (role !== "object") continue;
        if (!entry.error) earlier.add({ source, object: entry.object, known: object });
        else {
          const message = `line ${entry.error.line}: cannot be compared with: ${entry.error.message}`;
          earlier.failures.push({ file: source.name, message });
        }
      }
    }
    return earlier;
  }

  private identitiesOf(object: UncheckedObject): string[] {
    return [this.namespace, undefined].flatMap((namespace) => identityOf(object, namespace) ?? []);
  }

  private add(earlier: Earlier): void {
    for (const identity of this.identitiesOf(earlier.object)) {
      const namesakes = this.byIdentity.get(identity) ?? [];
      this.byIdentity.set(identity, namesakes);
      // Of two in one file, the later is what an apply leaves.
      if (namesakes.at(-1)?.source === earlier.source) namesakes.pop();
      namesakes.push(earlier);
    }
  }

  /** Finds the object that this one replaces. Of several with its name, that is the one at the same relative path. */
  async pair(source: Source, object: UncheckedObject, { namespaced }: AnyKind): Promise<Pairing> {
    const identity = identityOf(object, namespaced ? this.namespace : undefined);
    const namesakes = this.byIdentity.get(identity);
    if (!namesakes) return this.inOtherNamespace(object);

    const nearby = namesakes.filter((other) => folderOf(other.source) === folderOf(source));
    const [first, ...rivals] = nearestTo(source, nearby.length > 0 ? namesakes : await this.moved(namesakes, identity));
    if (rivals.every((rival) => isDeepStrictEqual(rival.object, first?.object))) return { before: first?.known };
    const files = [first, rivals[0]].map((one) => quote(one?.source.name ?? "")).join(" and ");
    return { warning: notCompared(`--against has it in ${files}, and neither path is nearer`) };
  }

  count({ issues }: Verdict): void {
    if (!issues.some(({ code }) => code === "update/not-compared")) this.paired++;
  }

  /** One that its own folder still holds has not moved: its namesake elsewhere is a new environment's. */
  private async moved(namesakes: readonly Earlier[], identity: string | undefined): Promise<Earlier[]> {
    const moved: Earlier[] = [];
    for (const earlier of namesakes) {
      const folder = folderOf(earlier.source);
      const identities = this.identitiesByFolder.get(folder) ?? this.identitiesIn(folder);
      this.identitiesByFolder.set(folder, identities);
      if (!(await identities).has(identity)) moved.push(earlier);
    }
    return moved;
  }

  /** Only what was found in a folder is sure to be a file, which can be read twice. */
  private async identitiesIn(folder: string): Promise<Set<string | undefined>> {
    const files = this.current.filter((source) => !source.isNamed && folderOf(source) === folder);
    const identities = new Set<string | undefined>();
    for await (const { entries } of readSources(files)) {
      for (const { object } of entries)
        for (const identity of this.identitiesOf(object ?? {})) identities.add(identity);
    }
    return identities;
  }

  private inOtherNamespace(object: UncheckedObject): Pairing {
    const other = this.byIdentity.get(identityOf(object, undefined))?.at(-1)?.object;
    const namespace = metadataText(other, "namespace");
    if (metadataText(object, "namespace") !== undefined || namespace === undefined) return {};
    return {
      warning: notCompared(`it names no namespace, and --against has it in ${quote(namespace)}; give that with -n`),
    };
  }
}

function notCompared(why: string): CheckIssue {
  const message = `checked as a new object: ${why}`;
  return {
    severity: "warning",
    code: "update/not-compared",
    field: "",
    reason: "FieldValueInvalid",
    message,
    path: [],
  };
}
