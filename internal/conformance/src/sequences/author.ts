/** Makes up the next request of a sequence, from the object as it now is. */
import { descendants, type Json, type JsonObject, valueAt, withValue } from "../json.js";
import { applyChanges, type MutationContext, mutate } from "../mutate/mutate.js";
import type { Change } from "../mutate/operators.js";
import { plausibleValue } from "../mutate/values.js";
import { actsOnOtherRequests } from "../server/inert.js";
import { asJsonPatch, asMergePatch, asStrategicPatch } from "./patches.js";
import type { Step } from "./step.js";

const MANAGERS = ["alpha", "beta", "gamma"];
const APPLY = "application/apply-patch+yaml";

type Draft = Omit<Step, "query"> & { readonly query?: Step["query"] };

export class Author {
  readonly #seed: JsonObject;
  readonly #context: MutationContext;
  /** What each manager last applied. */
  readonly #applied = new Map<string, JsonObject>();

  constructor(seed: JsonObject, context: MutationContext) {
    this.#seed = seed;
    this.#context = context;
  }

  next(live: JsonObject | undefined): Step {
    const { random, kind } = this.#context;
    const fieldManager = random.pick(MANAGERS);
    const isGuarded = actsOnOtherRequests(kind.kind);
    // Of a kind that acts on other requests only the harmless seed is ever stored, with other labels.
    if (isGuarded && random.chance(live ? 0.3 : 0.9)) {
      const body = withValue(this.#seed, ["metadata", "labels", "tier"], random.pick(["a", "b"]));
      return { method: "PATCH", target: "object", query: { fieldManager }, contentType: APPLY, body };
    }
    const draft = live ? this.#change(live, fieldManager) : this.#start(fieldManager);
    if (draft.method === "GET") return { query: {}, ...draft };
    const query: Record<string, string> = { ...draft.query };
    if (random.chance(0.08) || (isGuarded && draft.method !== "DELETE")) query.dryRun = "All";
    if (draft.method === "DELETE") return { ...draft, query };
    if (random.chance(0.6)) query.fieldValidation = random.pick(["Strict", "Strict", "Warn", "Ignore"]);
    return { ...draft, query: { ...query, fieldManager } };
  }

  #start(manager: string): Draft {
    const { random } = this.#context;
    const body = random.chance(0.3) ? applyChanges(this.#seed, this.#changes(this.#seed)) : this.#seed;
    return this.#oneOf([
      [8, () => ({ method: "POST", target: "collection", body })],
      [10, () => this.#apply(manager, body)],
      [1, () => ({ method: "PUT", target: "object", body })],
      [1, () => ({ method: random.pick(["GET", "DELETE"] as const), target: "object" })],
    ]);
  }

  #change(live: JsonObject, manager: string): Draft {
    const { random, kind } = this.#context;
    const has = (subresource: string) => Number(kind.subresources.includes(subresource));
    const bare = withValue(live, ["metadata", "managedFields"], undefined);
    const labelSelector = random.pick(["", "tier", "tier=a", "!tier", "tier notin (b)"]);
    return this.#oneOf([
      [30, () => this.#apply(manager, this.#manifest(manager))],
      [12, () => this.#replace(live, bare)],
      [24, () => this.#patch("object", bare, this.#changes(bare)[0] as Change)],
      [10 * has("status"), () => this.#writeStatus(bare)],
      [8 * has("scale"), () => this.#scale(bare)],
      [3 * has("eviction"), () => ({ method: "POST", target: "eviction", body: this.#named("policy/v1", "Eviction") })],
      [1, () => ({ method: "POST", target: "collection", body: this.#seed })],
      [3, () => ({ method: "GET", target: "collection", query: { labelSelector } })],
      [5, () => this.#delete(labelSelector)],
    ]);
  }

  #oneOf(choices: readonly (readonly [weight: number, make: () => Draft])[]): Draft {
    return this.#context.random.weighted(choices, ([weight]) => weight)[1]();
  }

  #named(apiVersion: string, kind: string): JsonObject {
    return { apiVersion, kind, metadata: { name: valueAt(this.#seed, ["metadata", "name"]) ?? "" } };
  }

  /** Mostly changes that pass offline, since a refused one teaches nothing about what is stored. */
  #changes(object: JsonObject): Change[] {
    const { random, kind, release } = this.#context;
    if (random.chance(0.25)) return [this.#metadataChange()];
    const options = { kubernetesVersion: `1.${release}` };
    for (let attempts = random.pick([1, 4, 4]); ; attempts--) {
      const changes = mutate(object, this.#context).slice(0, 2);
      const changed = withValue(applyChanges(object, changes), ["metadata", "resourceVersion"], undefined);
      if (attempts === 1 || kind.validate(changed, options).valid) return changes;
    }
  }

  #metadataChange(): Change {
    const { random } = this.#context;
    const text = random.pick(["a", "b", undefined]);
    return random.pick<Change>([
      { path: ["metadata", "labels", "tier"], value: text },
      { path: ["metadata", "annotations", "example.com/note"], value: text },
      { path: ["metadata", "finalizers"], value: text && [`example.com/${text}`] },
    ]);
  }

  /** A manager's last manifest or the seed, changed, cut down, or both. */
  #manifest(manager: string): JsonObject {
    const { random, kind } = this.#context;
    let manifest = random.pick([this.#applied.get(manager) ?? this.#seed, this.#seed]);
    if (random.chance(0.1)) manifest = this.#named(kind.apiVersion, kind.kind);
    for (let cuts = random.pick([0, 0, 1, 2, 5]); cuts > 0; cuts--) {
      const paths = [...descendants(manifest)].map(([path]) => path);
      const loose = paths.filter((path) => !/^(?:|apiVersion|kind|metadata|metadata,name)$/.test(String(path)));
      if (loose.length > 0) manifest = withValue(manifest, random.pick(loose), undefined);
    }
    return random.chance(0.6) ? applyChanges(manifest, this.#changes(manifest)) : manifest;
  }

  #apply(manager: string, body: JsonObject): Draft {
    this.#applied.set(manager, body);
    return { ...this.#applying(body), target: "object" };
  }

  #applying(body: Json): Omit<Draft, "target"> {
    return { method: "PATCH", contentType: APPLY, body, query: { force: String(this.#context.random.chance(0.5)) } };
  }

  #replace(live: JsonObject, bare: JsonObject): Draft {
    const { random } = this.#context;
    const changes = random.chance(0.15) ? [] : this.#changes(bare);
    const base = random.weighted([bare, live, this.#seed], (object) => (object === bare ? 4 : 1));
    const odd = random.pick<Change>([
      { path: ["metadata", "resourceVersion"], value: "1" },
      { path: ["metadata", "resourceVersion"], value: undefined },
      { path: ["metadata", "managedFields"], value: [{}] },
    ]);
    const body = applyChanges(base, [...(base === this.#seed ? [] : changes), ...(random.chance(0.15) ? [odd] : [])]);
    return { method: "PUT", target: "object", body };
  }

  #patch(target: Step["target"], live: JsonObject, change: Change): Draft {
    const { random, kind } = this.#context;
    const [type, spell] = random.pick<[string, () => Json]>([
      ["json", () => asJsonPatch(live, change, random)],
      ["merge", () => asMergePatch(live, change)],
      ["strategic-merge", () => asStrategicPatch(kind.shape, live, change, random)],
    ]);
    return { method: "PATCH", target, contentType: `application/${type}-patch+json`, body: spell() };
  }

  #writeStatus(live: JsonObject): Draft {
    const { random, kind } = this.#context;
    const shape = kind.shape.fields().get("status")?.shape;
    const fresh = shape ? plausibleValue(shape, `${kind.kind}.status`, this.#context) : {};
    const status = random.chance(0.3) ? (this.#seed.status ?? fresh) : fresh;
    const change = random.chance(0.2) ? this.#metadataChange() : { path: ["status"], value: status };
    return this.#oneOf([
      [
        1,
        () => ({
          ...this.#applying(applyChanges(this.#named(kind.apiVersion, kind.kind), [change])),
          target: "status",
        }),
      ],
      [1, () => ({ method: "PUT", target: "status", body: applyChanges(live, [change]) })],
      [1, () => this.#patch("status", live, change)],
    ]);
  }

  #scale(live: JsonObject): Draft {
    const { random } = this.#context;
    const change = { path: ["spec", "replicas"], value: random.pick([0, 1, 2, 3, 7, -1]) };
    const body = applyChanges(this.#named("autoscaling/v1", "Scale"), [change]);
    return this.#oneOf([
      [1, () => ({ method: "GET", target: "scale" })],
      [2, () => ({ method: "PUT", target: "scale", body })],
      [2, () => ({ ...this.#applying(body), target: "scale" })],
      [2, () => this.#patch("scale", live, change)],
    ]);
  }

  #delete(labelSelector: string): Draft {
    const { random } = this.#context;
    const query = random.pick<Step["query"]>([
      {},
      {},
      { propagationPolicy: random.pick(["Background", "Foreground", "Orphan"]) },
      { gracePeriodSeconds: random.pick(["0", "5"]) },
    ]);
    if (random.chance(0.15)) return { method: "DELETE", target: "collection", query: { ...query, labelSelector } };
    return { method: "DELETE", target: "object", query };
  }
}
