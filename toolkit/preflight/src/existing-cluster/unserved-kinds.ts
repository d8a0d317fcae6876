import type { CheckIssue } from "@kubewright/check";
import { quote } from "@kubewright/core-utils";
import type { LinkedInput } from "../links/deploy.js";
import { errorUnless } from "../links/model/context.js";
import { describe, groupIn, type Held, heldOf, isCustom, kindOf } from "../links/model/held.js";
import { DEFINITION, definedBy, isOfBuiltInGroup } from "./needs.js";
import type { ReadRecord } from "./record.js";

/** Kinds that ask a controller to install something, such as a HelmRelease, or to define a kind. */
const INSTALLS =
  /(?:Release|Chart|Kustomization|Application|ApplicationSet|Subscription|Extension|Installation|Operator|Provider|Configuration|Definition|ConstraintTemplate)$/;

/** Whether it may add kinds once it is deployed, itself or as the role of an operator. */
function mayAddKinds({ kinds }: ReadRecord, { type, written }: Held): boolean {
  if (type === "APIService.apiregistration.k8s.io") return true;
  if (isCustom(type)) return kinds.has(type) && INSTALLS.test(kindOf(type));
  return (
    kindOf(type) === "ClusterRole" &&
    written
      .at("rules")
      .mayHave((rule) => rule.at("apiGroups").mayHave((one) => one.mayBe("*") || one.mayBe(groupIn(DEFINITION))))
  );
}

/** For each input, the issue of a kind that the cluster does not serve and no input defines. */
export function unservedKinds(record: ReadRecord, inputs: readonly LinkedInput[]): CheckIssue[][] {
  const all = inputs.map((input) => heldOf(input, true));
  const defined = new Set(all.flatMap((held) => (held?.type === DEFINITION ? definedBy(held.written) : [])));
  const installer = all.find((held) => held && mayAddKinds(record, held));
  const answering = new Set([...record.kinds.keys()].map(groupIn));
  return all.map((held) => {
    if (!held || defined.has(held.type)) return [];
    const { type, written } = held;
    const apiVersion = written.at("apiVersion").text ?? "";
    // A group that was down has told no kinds.
    const mayHaveKind = record.kinds.has(type) || !answering.has(groupIn(type));
    if (record.apiVersions.has(apiVersion) && mayHaveKind) return [];
    const excuse =
      installer && !isOfBuiltInGroup(type) ? `it may be added at run time: see ${describe(installer)}` : undefined;
    const message = `the cluster does not serve ${quote(kindOf(type))} in ${quote(apiVersion)}`;
    return [errorUnless(excuse, written.at("kind"), "deploy/kind-not-served", message)];
  });
}
