import type { Link } from "./model/context.js";
import type { Cursor } from "./model/cursor.js";
import type { Held } from "./model/held.js";
import { Multimap } from "./model/multimap.js";
import { templateOf, whyHarmless } from "./model/workloads.js";

const STATEFUL_SET = "StatefulSet.apps";
const CLAIM = "PersistentVolumeClaim";
const DEVICE_CLAIMS = {
  resourceClaimName: "ResourceClaim.resource.k8s.io",
  resourceClaimTemplateName: "ResourceClaimTemplate.resource.k8s.io",
};

const claimTemplatesOf = ({ whole }: Held): Cursor => whole.at("spec", "volumeClaimTemplates");

/** The claims that a Pod is not scheduled without: for volumes, mounted or not, and for devices. */
export const claims: Link = (context) => {
  const isMadeBySet = claimsOfStatefulSets(context.inventory.ofType(STATEFUL_SET));
  return function* (subject) {
    const spec = templateOf(subject, subject.written)?.at("spec");
    if (!spec) return;
    // A StatefulSet's claim template takes the place of a volume of its name.
    const isReplaced = (volume: Cursor) =>
      claimTemplatesOf(subject).mayHave((claim) => claim.at("metadata", "name").mayBe(volume.at("name").value));
    const volumes = spec.at("volumes").items.filter((volume) => !isReplaced(volume));
    const needs = [
      ...volumes.map((volume) => ({ type: CLAIM, name: volume.at("persistentVolumeClaim", "claimName") })),
      ...spec
        .at("resourceClaims")
        .items.flatMap((one) => Object.entries(DEVICE_CLAIMS).map(([field, type]) => ({ type, name: one.at(field) }))),
    ];
    for (const { type, name } of needs) {
      const target = { type, namespace: subject.namespace, name: name.text ?? "" };
      if (!target.name || context.seek(target) !== "absent") continue;
      if (type === CLAIM && isMadeBySet(target.namespace, target.name)) continue;
      yield context.unmetNeed(name, target, whyHarmless(subject));
    }
  };
};

/** A StatefulSet makes `TEMPLATE-SET-ORDINAL` for each of its Pods. */
function claimsOfStatefulSets(sets: readonly Held[]): (namespace: string, name: string) => boolean {
  const byStem = new Multimap<string, Held>();
  const obscure = new Set<string | undefined>();
  for (const set of sets) {
    const templates = claimTemplatesOf(set);
    const isKnown = set.name !== undefined && set.namespace !== undefined;
    if (templates.mayHave((claim) => !isKnown || !claim.at("metadata", "name").text)) obscure.add(set.namespace);
    for (const claim of templates.items) {
      byStem.add(`${set.namespace}/${claim.at("metadata", "name").text}-${set.name}`, set);
    }
  }
  return (namespace, name) => {
    const [, stem, ordinal] = /^(.+)-(0|[1-9]\d*)$/.exec(name) ?? [];
    if (stem === undefined) return false;
    if (obscure.has(namespace) || obscure.has(undefined)) return true;
    return byStem.get(`${namespace}/${stem}`).some((set) => mayHaveOrdinal(set, Number(ordinal)));
  };
}

function mayHaveOrdinal({ whole }: Held, ordinal: number): boolean {
  const [start, replicas] = [whole.at("spec", "ordinals", "start"), whole.at("spec", "replicas")];
  if ([start, replicas].some((one) => one.isSet && one.number === undefined)) return true;
  const index = ordinal - (start.number ?? 0);
  return index >= 0 && index < (replicas.number ?? 1);
}
