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
  must,
  oldObject,
  oneOf,
  type Place,
  present,
  type Rule,
  requiredAnd,
  uniqueBy,
  violates,
  when,
} from "@kubewright/core-utils/rules";
import type { LabelSelector } from "@kubewright/meta-v1";
import { labelSelector, lenientLabelSelector } from "@kubewright/meta-v1/shared/selectors";
import { hasKnownReviewVersion, reviewVersions, webhookClient } from "@kubewright/meta-v1/shared/webhooks";
import type { ValidatingWebhook } from "../generated/types.js";
import { matchConditions } from "./expressions.js";
import { matchPolicy, ruleWithOperations } from "./resource-rules.js";

type Webhook = Draft<ValidatingWebhook>;

function storedWebhooks(previous: unknown): Webhook[] {
  return (previous as { webhooks?: Webhook[] } | undefined)?.webhooks ?? [];
}

/** `strict`, or `lenient` in an update of webhooks of which one has the fault. */
function unlessStored<Value>(
  hasFault: (stored: Webhook, at: Place) => boolean,
  strict: Check<Value>,
  lenient: Check<Value>,
): Check<Value> {
  return when((_, at) => storedWebhooks(oldObject(at)).some((stored) => hasFault(stored, at)), lenient, strict);
}

const harmless = oneOf("None", "NoneOnDryRun");

const sideEffects: Check<string> = unlessStored(
  (stored, at) => violates(harmless, stored.sideEffects ?? "", at),
  harmless,
  oneOf("None", "NoneOnDryRun", "Some", "Unknown"),
);

const selector: Rule<LabelSelector> = unlessStored(
  (stored, at) => [stored.namespaceSelector, stored.objectSelector].some((one) => violates(labelSelector, one, at)),
  labelSelector,
  lenientLabelSelector,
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
  matchConditions,
  admissionReviewVersions: reviewVersions((previous) =>
    storedWebhooks(previous).some(
      ({ admissionReviewVersions = [] }) => !hasKnownReviewVersion(admissionReviewVersions),
    ),
  ),
});

const uniqueNames: Check<readonly Webhook[]> = uniqueBy("name");

export const webhooks: Check<readonly Webhook[]> = all(
  each(webhook),
  when((_, at) => !violates(uniqueNames, storedWebhooks(oldObject(at)), at), uniqueNames),
);
