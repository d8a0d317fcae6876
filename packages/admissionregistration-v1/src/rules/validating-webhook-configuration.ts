import { fields } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { ValidatingWebhookConfiguration } from "../generated/types.js";
import { webhooks } from "./webhooks.js";

export const validatingWebhookConfigurationRules: KindRules<ValidatingWebhookConfiguration> = {
  anyFinalizers: true,
  setsGeneration: true,
  always: fields({ webhooks }),
};
