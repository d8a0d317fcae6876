import { decodeBase64Text } from "@kubewright/core-utils";
import {
  all,
  fields,
  oneOf,
  type Place,
  type Rule,
  requiredAnd,
  type UpdateRule,
  when,
} from "@kubewright/core-utils/rules";
import { readCertificate, readPem } from "@kubewright/core-utils/shared/certificates";
import { hasKnownReviewVersion, reviewVersions, webhookClient } from "@kubewright/meta-v1/shared/webhooks";
import type { CustomResourceConversion, CustomResourceDefinition } from "../generated/types.js";
import { type Definition, isEstablished } from "./stored.js";

// The server holds these two directly under conversion.
const clientAt = (at: Place): Place =>
  at.field("webhook", "clientConfig").called("spec.conversion.webhookClientConfig");
const versionsAt = (at: Place): Place =>
  at.field("webhook", "conversionReviewVersions").called("spec.conversion.conversionReviewVersions");

const knownVersions = reviewVersions((previous) => {
  const stored = (previous as Definition | undefined)?.spec?.conversion?.webhook?.conversionReviewVersions ?? [];
  return stored.length > 0 && !hasKnownReviewVersion(stored);
});

const byWebhook: Rule<CustomResourceConversion> = all(
  ({ webhook }, at) => {
    if (webhook?.clientConfig) webhookClient(webhook.clientConfig, clientAt(at));
    else clientAt(at).required("is required when strategy is Webhook");
  },
  ({ webhook }, at) => knownVersions(webhook?.conversionReviewVersions ?? [], versionsAt(at)),
);

const onlyForWebhook = "can be set only when strategy is Webhook";

const withoutWebhook: Rule<CustomResourceConversion> = all(
  ({ webhook }, at) => webhook?.clientConfig && clientAt(at).forbidden(onlyForWebhook),
  ({ webhook }, at) => webhook?.conversionReviewVersions?.length && versionsAt(at).forbidden(onlyForWebhook),
);

export const conversion: Rule<CustomResourceConversion> = all(
  fields({ strategy: requiredAnd(oneOf("None", "Webhook")) }),
  when(({ strategy }) => strategy === "Webhook", byWebhook, withoutWebhook),
);

function hasUnusableBundle({ spec }: Definition): boolean {
  const bundle = spec?.conversion?.webhook?.clientConfig?.caBundle;
  if (bundle === undefined) return false;
  const blocks = readPem(decodeBase64Text(bundle));
  return !blocks.some(
    ({ label, hasHeaders, bytes }) => label === "CERTIFICATE" && !hasHeaders && readCertificate(bytes),
  );
}

/** A placeholder may stand in for the CA until a controller injects it, but cannot replace one that works. */
export const caBundleStaysUsable: UpdateRule<CustomResourceDefinition> = (after, before, at) => {
  if (after.spec?.conversion?.strategy !== "Webhook" || !isEstablished(before) || hasUnusableBundle(before)) return;
  if (!hasUnusableBundle(after)) return;
  clientAt(at.field("spec", "conversion")).field("caBundle").sensitive().invalid("must hold a certificate in PEM form");
};
