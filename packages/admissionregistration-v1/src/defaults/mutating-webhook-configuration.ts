import type { Defaults } from "@kubewright/core-utils/rules";
import type { MutatingWebhookConfiguration } from "../generated/types.js";
import { defaultWebhook } from "./matching.js";

export const defaultMutatingWebhookConfiguration: Defaults<MutatingWebhookConfiguration> = ({ webhooks = [] }) => {
  for (const webhook of webhooks) {
    defaultWebhook(webhook);
    webhook.reinvocationPolicy ??= "Never";
  }
};
