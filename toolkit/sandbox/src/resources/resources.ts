import type { CustomResourceDefinition } from "@kubewright/apiextensions-v1";
import { builtInKinds, type CatalogEntry } from "@kubewright/catalog";
import { type AnyKind, type FeatureGates, groupOf, inRange } from "@kubewright/core-utils";
import { isOff } from "@kubewright/core-utils/shared";
import { builtInStrategy } from "../strategies/built-in.js";
import { customResources } from "./custom.js";
import type { Resource } from "./resource.js";

const CATALOG = new Map(builtInKinds.map((entry) => [`${entry.apiVersion} ${entry.plural}`, entry]));

function builtInResource(kind: AnyKind, release: number, gates: FeatureGates | undefined): Resource | undefined {
  const { releases, verbs, plural } = kind;
  const isGatedOff = releases.gate !== undefined && isOff(releases.gate, release, gates);
  if (!inRange(release, releases) || isGatedOff || verbs.length === 0) return undefined;
  const group = groupOf(kind.apiVersion);
  // Both groups of Events are views of the same objects.
  const key = group && plural !== "events" ? `${plural}.${group}` : plural;
  return { ...builtInStrategy(kind, release), kind, group, key, isStored: verbs.includes("watch") };
}

/** What a server serves: every built-in version of its release, and its established definitions. */
export class Resources {
  readonly #release: number;
  readonly #gates: FeatureGates | undefined;
  readonly #builtIn = new Map<CatalogEntry, Promise<Resource | undefined>>();
  /** The served versions of each definition, by its name. */
  readonly #custom = new Map<string, readonly Resource[]>();
  #findOther: ((apiVersion: string, kind: string) => Promise<Resource | undefined>) | undefined;

  constructor(release: number, gates: FeatureGates | undefined) {
    this.#gates = gates;
    this.#release = release;
  }

  async find(apiVersion: string, plural: string): Promise<Resource | undefined> {
    const entry = CATALOG.get(`${apiVersion} ${plural}`);
    if (entry) return this.#load(entry);
    return this.#custom.get(`${plural}.${groupOf(apiVersion)}`)?.find(({ kind }) => kind.apiVersion === apiVersion);
  }

  /** One that every release has, such as `v1` `pods`. */
  async builtIn(apiVersion: string, plural: string): Promise<Resource> {
    return (await this.find(apiVersion, plural)) as Resource;
  }

  async ofKind(apiVersion: string, kind: string): Promise<Resource | undefined> {
    const isIt = (other: { apiVersion: string; kind: string }) =>
      other.apiVersion === apiVersion && other.kind === kind;
    const entry = builtInKinds.find(isIt);
    if (entry) return this.#load(entry);
    const defined = [...this.#custom.values()].flat().find((resource) => isIt(resource.kind));
    return defined ?? this.#findOther?.(apiVersion, kind);
  }

  /** Lets `ofKind` find kinds that no stored definition gives. */
  serveAlso(find: (apiVersion: string, kind: string) => Promise<Resource | undefined>): void {
    this.#findOther = find;
  }

  /** Every version that serves the same objects. */
  async versionsOf({ key, kind }: Resource): Promise<Resource[]> {
    const entries = builtInKinds.filter(({ plural }) => plural === kind.plural);
    const builtIn = await Promise.all(entries.map((entry) => this.#load(entry)));
    return [...builtIn.filter((other): other is Resource => other?.key === key), ...(this.#custom.get(key) ?? [])];
  }

  /** Loads the kinds of the versions that are asked for, and no others. */
  async where(isWanted: (apiVersion: string) => boolean): Promise<Resource[]> {
    const entries = builtInKinds.filter(({ apiVersion }) => isWanted(apiVersion));
    const builtIn = await Promise.all(entries.map((entry) => this.#load(entry)));
    const custom = [...this.#custom.values()].flat().filter(({ kind }) => isWanted(kind.apiVersion));
    return [...builtIn.filter((resource) => resource !== undefined), ...custom];
  }

  async define(definition: CustomResourceDefinition): Promise<void> {
    this.#custom.set(definition.metadata?.name ?? "", await customResources(definition));
  }

  forget(name: string): void {
    this.#custom.delete(name);
  }

  #load(entry: CatalogEntry): Promise<Resource | undefined> {
    let resource = this.#builtIn.get(entry);
    if (!resource) {
      resource = entry.load().then((kind) => builtInResource(kind, this.#release, this.#gates));
      this.#builtIn.set(entry, resource);
    }
    return resource;
  }
}
