/** What validating and mutating webhooks share. An update may keep some faults that the stored webhooks have. */

import { dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  between,
  type Check,
  type Draft,
  each,
  fields,
  firstOf,
  ifKnown,
  must,
  newObject,
  oneOf,
  present,
  type Rule,
  ratcheting,
  requiredAnd,
  sameValue,
  uniqueBy,
  violates,
} from "@kubewright/core-utils/rules";
import type { LabelSelector } from "@kubewright/meta-v1";
import { ratchetedSelector } from "@kubewright/meta-v1/shared/selectors";
import { hasKnownReviewVersion, reviewVersions, webhookClient } from "@kubewright/meta-v1/shared/webhooks";
import type { ValidatingWebhook } from "../generated/types.js";
import { matchConditions } from "./expressions.js";
import { matchPolicy, ruleWithOperations } from "./resource-rules.js";

type Webhook = Draft<ValidatingWebhook>;

interface Configuration {
  webhooks?: Webhook[];
}

const harmless = oneOf("None", "NoneOnDryRun");

const sideEffects: Check<string> = ratcheting(
  ({ webhooks = [] }: Configuration, at) => webhooks.some((old) => violates(harmless, old.sideEffects ?? "", at)),
  harmless,
  oneOf("None", "NoneOnDryRun", "Some", "Unknown"),
);

const selector: Rule<LabelSelector> = ratchetedSelector(({ webhooks = [] }: Configuration) =>
  webhooks.flatMap((old) => [old.namespaceSelector, old.objectSelector]),
);

const conditionsOf = ({ webhooks = [] }: Configuration): unknown[] => webhooks.map((one) => one.matchConditions);

const conditions: typeof matchConditions = ratcheting(
  (old: Configuration, at) =>
    ifKnown(at, () => sameValue(conditionsOf(newObject<Configuration>(at)), conditionsOf(old))) ?? true,
  matchConditions,
);

const hasThreeLabels: Check<string> = must(
  (name) => name.split(".").length >= 3,
  "must have at least two dots, as check.example.com has",
);

export const failurePolicy: Check<string> = oneOf("Fail", "Ignore");

const webhook: Rule<ValidatingWebhook> = fields({
  name: requiredAnd(firstOf(dnsSubdomain, hasThreeLabels)),
  clientConfig: webhookClient,
  rules: each(ruleWithOperations),
  failurePolicy,
  matchPolicy,
  sideEffects: all(present, sideEffects),
  timeoutSeconds: between(1, 30),
  namespaceSelector: selector,
  objectSelector: selector,
  matchConditions: conditions,
  admissionReviewVersions: reviewVersions(
    (old) =>
      !!(old as Configuration).webhooks?.some(
        ({ admissionReviewVersions: versions }) => versions?.length && !hasKnownReviewVersion(versions),
      ),
  ),
});

const uniqueNames: Check<readonly Webhook[]> = uniqueBy("name");

export const webhooks: Check<readonly Webhook[]> = all(
  each(webhook),
  ratcheting((old: Configuration, at) => violates(uniqueNames, old.webhooks, at), uniqueNames),
);
