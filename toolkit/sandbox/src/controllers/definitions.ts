/** Serves a CustomResourceDefinition once its names are free, and deletes its objects before it. */
import type { CustomResourceDefinition, CustomResourceDefinitionNames } from "@kubewright/apiextensions-v1";
import { type Fields, valueAt } from "@kubewright/core-utils/rules";
import { isEqual } from "@kubewright/merge/shared";
import { isConditionTrue } from "@kubewright/meta-v1";
import { type ApiObject, isTerminating, withoutFinalizer } from "../object.js";
import type { Server } from "../server.js";
import type { Entry } from "../store/store.js";
import { CLEAN_UP_INSTANCES, DEFINITIONS } from "../writes/delete.js";
import { withConditions } from "./conditions.js";
import { type Controller, discard, edit } from "./controller.js";

const AS_SERVER = { fieldManager: "kube-apiserver", subresource: "status" };

const definitionOf = ({ object }: Entry) => object as unknown as CustomResourceDefinition;

export const definitions: Controller = {
  cares: ({ type, entry }) => entry.resource.key === DEFINITIONS || (type === "DELETED" && !!entry.resource.definition),
  async react(server, { type, entry }) {
    const isDefinition = entry.resource.key === DEFINITIONS;
    const live = server.store.get(DEFINITIONS, "", isDefinition ? entry.name : entry.resource.key);
    if (live && isDefinition) await establish(server, live);
    if (live && isTerminating(live.object)) await cleanUp(server, live, isDefinition);
    if (type !== "DELETED" || !isDefinition) return;
    server.resources.forget(entry.name);
    // Its names are free now.
    for (const other of neighbours(server, entry)) await establish(server, other);
  },
};

function neighbours({ store }: Server, entry: Entry): Entry[] {
  const { group } = definitionOf(entry).spec;
  return store
    .all(DEFINITIONS)
    .filter((other) => other.name !== entry.name && definitionOf(other).spec.group === group);
}

const NAMES = [
  ["plural", "PluralConflict"],
  ["singular", "SingularConflict"],
  ["shortNames", "ShortNamesConflict"],
  ["kind", "KindConflict"],
  ["listKind", "ListKindConflict"],
] as const;

async function establish(server: Server, entry: Entry): Promise<void> {
  const definition = definitionOf(entry);
  const { spec, status } = definition;
  const taken = neighbours(server, entry).flatMap((other) =>
    NAMES.flatMap(([key]) => definitionOf(other).status?.acceptedNames?.[key] ?? []),
  );
  const clashes = NAMES.filter(([key]) => [spec.names[key] ?? []].flat().some((name) => taken.includes(name)));
  const acceptedNames: Fields = { ...spec.names } satisfies CustomResourceDefinitionNames;
  for (const [key] of clashes) acceptedNames[key] = status?.acceptedNames?.[key];
  const clash = clashes.at(-1)?.[1];
  const isEstablished = !clash || isConditionTrue(status?.conditions, "Established");

  const next = withConditions(server, { ...status, acceptedNames }, [
    ["NamesAccepted", !clash, clash ?? "NoConflicts"],
    ["Established", isEstablished, isEstablished ? "InitialNamesAccepted" : "NotAccepted"],
    ...approval(entry.object, spec.group),
  ]);
  if (!isEqual(next, status)) {
    // This write comes back here.
    await edit(server, entry, (live) => ({ ...live, status: next }), AS_SERVER);
  } else if (isEstablished) {
    await server.resources.define({ ...definition, spec: { ...spec, names: status?.acceptedNames ?? spec.names } });
  }
}

function approval(definition: ApiObject, group: string): [string, boolean, string][] {
  if (!/(?:^|\.)(?:k8s|kubernetes)\.io$/.test(group)) return [];
  const note = String(valueAt(definition, ["metadata", "annotations", "api-approved.kubernetes.io"]));
  const isApproved = !note.startsWith("unapproved");
  return [
    ["KubernetesAPIApprovalPolicyConformant", isApproved, isApproved ? "ApprovedAnnotation" : "UnapprovedAnnotation"],
  ];
}

async function cleanUp(server: Server, entry: Entry, isFirstLook: boolean): Promise<void> {
  if (!entry.object.metadata.finalizers?.includes(CLEAN_UP_INSTANCES)) return;
  for (const instance of isFirstLook ? server.store.all(entry.name) : []) await discard(server, instance, {});
  if (server.store.has(entry.name)) return;
  await edit(server, entry, (live) => withoutFinalizer(live, CLEAN_UP_INSTANCES), AS_SERVER);
}
