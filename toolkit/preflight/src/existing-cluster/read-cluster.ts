import { type Cluster, isInvalid, isNotFound, type Resource } from "@kubewright/client";
import { groupOf } from "@kubewright/core-utils";
import type { Fields } from "@kubewright/core-utils/rules";
import { checkLinks } from "../links/check-links.js";
import type { LinkedInput } from "../links/deploy.js";
import { Cursor } from "../links/model/cursor.js";
import { type GroupKind, groupKind, type Sought, typeOf } from "../links/model/held.js";
import { Coverage } from "./coverage.js";
import { DEFINITION, namespacesOf, needsOf, parameterNeeds, usualNeeds } from "./needs.js";
import { placed, type Unplaced } from "./placed.js";
import { Reader } from "./reader.js";
import { inScope, manifestOf, type ReadRecord } from "./record.js";

export interface Scope {
  readonly inputs: readonly Unplaced[];
  /** By default, the connection's. */
  readonly namespace?: string | undefined;
  /** Reads all that the usual deploy needs as well: in the inputs' namespaces, or in all. */
  readonly broadly?: "namespaces" | "cluster" | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Reads what a deploy needs of a cluster, with `get` and `list` alone. The record of it comes first. */
export async function readCluster(cluster: Cluster, scope: Scope): Promise<Fields[]> {
  const { broadly, signal } = scope;
  const namespace = scope.namespace || cluster.namespace;
  const served = await servedKinds(cluster, scope);
  const record: ReadRecord = {
    kubernetesVersion: await cluster.kubernetesVersion({ signal }),
    namespace,
    apiVersions: await servedVersions(cluster, signal),
    kinds: new Map([...served].map(([type, { namespaced }]) => [type, namespaced])),
    read: new Coverage(),
    forbidden: new Coverage(),
  };
  const inputs = placed(scope.inputs, record, namespace);
  const homes = inputs.length > 0 ? namespacesOf(inputs) : [namespace];
  const reader = new Reader({ cluster, served, record, homes, signal });

  if (broadly) {
    const places = broadly === "cluster" ? [undefined, ...homes] : homes;
    await reader.meet([...usualNeeds(places), ...(inputs.length > 0 ? [] : [{ type: DEFINITION, namespace: "" }])]);
    await reader.meet(parameterNeeds(reader.objects, places));
  }
  // What is read may lead further, as a binding does to its parameters.
  while (await reader.meet(allNeeds(inputs, reader.objects, record)));
  return [manifestOf(record), ...reader.objects];
}

function allNeeds(inputs: readonly LinkedInput[], existing: readonly Fields[], record: ReadRecord): Sought[] {
  const needs = needsOf(inputs, existing);
  const isUnread = (sought: Sought): boolean => {
    const need = inScope(record, sought);
    if (!need || record.read.covers(need)) return false;
    needs.push(need);
    return true;
  };
  checkLinks({ inputs, existing, namespace: record.namespace ?? "", complete: true, isUnread });
  return needs;
}

/** Each kind in the version that the inputs use, since they are applied over what is read, or else the preferred. */
async function servedKinds(cluster: Cluster, { inputs, signal }: Scope): Promise<Map<GroupKind, Resource>> {
  // A group that is down matters only if an input is of it, and then asking for that kind fails.
  const all: Resource[] = await cluster.resources({ signal, onWarning: () => {} });
  const used = new Map(inputs.map(({ object }) => [typeOf(new Cursor(object)), object as Fields]));
  used.delete(undefined);
  for (const { apiVersion, kind } of used.values()) {
    try {
      all.push(await cluster.resource(String(apiVersion), String(kind), { signal }));
    } catch (error) {
      if (!isNotFound(error) && !isInvalid(error)) throw error;
    }
  }
  return new Map(all.map((resource) => [groupKind(groupOf(resource.apiVersion), resource.kind), resource]));
}

async function servedVersions(cluster: Cluster, signal: AbortSignal | undefined): Promise<Set<string>> {
  const groups = new Cursor((await cluster.request({ path: "/apis" }, { signal })).json()).at("groups").items;
  const versions = groups.flatMap((group) => group.at("versions").items);
  return new Set(["v1", ...versions.flatMap((version) => version.at("groupVersion").text ?? [])]);
}
