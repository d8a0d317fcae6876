import type { Defaults } from "@kubewright/core-utils/rules";
import type { ValidatingWebhookConfiguration } from "../generated/types.js";
import { defaultWebhook } from "./matching.js";

export const defaultValidatingWebhookConfiguration: Defaults<ValidatingWebhookConfiguration> = ({ webhooks = [] }) => {
  for (const webhook of webhooks) defaultWebhook(webhook);
};
