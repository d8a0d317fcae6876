import type { Draft } from "@kubewright/core-utils/rules";
import { defaultWebhookClient } from "@kubewright/meta-v1/shared/webhooks";
import type { MatchResources, RuleWithOperations, ValidatingWebhook } from "../generated/types.js";

function defaultScopes(rules: Draft<RuleWithOperations>[] = []): void {
  for (const rule of rules) rule.scope ??= "*";
}

export function defaultMatchResources(match: Draft<MatchResources> | undefined): void {
  if (!match) return;
  match.matchPolicy ??= "Equivalent";
  match.namespaceSelector ??= {};
  match.objectSelector ??= {};
  defaultScopes(match.resourceRules);
  defaultScopes(match.excludeResourceRules);
}

export function defaultWebhook(webhook: Draft<ValidatingWebhook>): void {
  webhook.failurePolicy ??= "Fail";
  webhook.timeoutSeconds ??= 10;
  defaultMatchResources(webhook);
  defaultScopes(webhook.rules);
  defaultWebhookClient(webhook.clientConfig);
}
