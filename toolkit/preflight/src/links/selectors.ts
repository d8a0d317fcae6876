import type { CheckIssue } from "@kubewright/check";
import { nearest, quote } from "@kubewright/core-utils";
import { type Context, issueAt, type Link } from "./model/context.js";
import type { Cursor } from "./model/cursor.js";
import { describe } from "./model/held.js";
import type { PodSet } from "./model/pods.js";
import { describeLabel, meets, type Selector, selectorOf, serviceSelectorOf, soleValue } from "./model/selector.js";

/** The selectors of Services, NetworkPolicies and disruption budgets. An empty one is meant for whatever comes. */
export const selectors: Link = (context) =>
  function* ({ type, namespace, written }) {
    const spec = written.at("spec");
    const check = (place: Cursor, selector = selectorOf(place), isPeer = false) =>
      selectsNothing(context, namespace, place, selector, isPeer);
    if (type === "Service") yield* check(spec.at("selector"), serviceSelectorOf(spec) ?? []);
    if (type === "PodDisruptionBudget.policy") yield* check(spec.at("selector"));
    if (type !== "NetworkPolicy.networking.k8s.io") return;
    yield* check(spec.at("podSelector"));
    const peers = [
      ...spec.at("ingress").items.flatMap((rule) => rule.at("from").items),
      ...spec.at("egress").items.flatMap((rule) => rule.at("to").items),
    ];
    for (const peer of peers.filter((one) => !one.at("namespaceSelector").isSet)) {
      yield* check(peer.at("podSelector"), undefined, true);
    }
  };

function selectsNothing(
  context: Context,
  namespace: string,
  place: Cursor,
  selector: Selector | undefined,
  isPeer: boolean,
): CheckIssue[] {
  if (!selector?.length) return [];
  const { sets, isOpen, isPartial } = context.pods.select(namespace, selector);
  if (sets.length > 0 || isOpen) return [];
  const isAllKnown = context.deploy.complete && !isPartial;
  const misses = context.afford(context.pods.inNamespace(namespace)).flatMap((set) => nearMiss(selector, set) ?? []);
  const typo = misses.find(({ isTypo }) => isTypo);
  // Peers often come with another deploy.
  if (isPeer && !isAllKnown && !typo) return [];
  const hint = (typo ?? misses[0])?.hint;
  const among = isAllKnown ? "" : " among these objects";
  const message = `selects no Pod${among} in namespace ${quote(namespace)}${hint ? `; ${hint}` : ""}`;
  return [issueAt(place, "warning", "links/selects-nothing", message)];
}

/** How Pods that fail only one of the requirements differ. */
function nearMiss(selector: Selector, { owner, labels }: PodSet): { hint: string; isTypo: boolean } | undefined {
  const [failed, ...others] = selector.filter((requirement) => meets(requirement, labels) === false);
  const wanted = failed && soleValue(failed);
  if (!failed || wanted === undefined || others.length > 0) return undefined;
  const key = labels.has(failed.key) ? failed.key : nearest(failed.key, labels.keys());
  const value = labels.get(key ?? "");
  const whose = `those of ${describe(owner)}`;
  if (key !== undefined && typeof value === "string" && nearest(wanted, [value])) {
    return { hint: `did you mean ${describeLabel(key, value)}, as in ${describe(owner)}?`, isTypo: true };
  }
  if (selector.length === 1) return undefined;
  return { hint: `${whose} lack only ${describeLabel(failed.key, wanted)}`, isTypo: false };
}
