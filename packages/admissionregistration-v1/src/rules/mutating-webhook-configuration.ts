import { all, each, fields, oneOf } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { MutatingWebhookConfiguration } from "../generated/types.js";
import { webhooks } from "./webhooks.js";

export const mutatingWebhookConfigurationRules: KindRules<MutatingWebhookConfiguration> = {
  anyFinalizers: true,
  setsGeneration: true,
  always: fields({ webhooks: all(webhooks, each(fields({ reinvocationPolicy: oneOf("Never", "IfNeeded") }))) }),
};
