import type { Defaults } from "@kubewright/core-utils/rules";
import { defaultWebhookClient } from "@kubewright/meta-v1/shared/webhooks";
import type { CustomResourceDefinition } from "../generated/types.js";

export const defaultCustomResourceDefinition: Defaults<CustomResourceDefinition> = ({ spec }) => {
  if (!spec) return;
  spec.conversion ??= { strategy: "None" };
  const { names, conversion } = spec;
  defaultWebhookClient(conversion.webhook?.clientConfig);
  if (!conversion.webhook?.clientConfig && !conversion.webhook?.conversionReviewVersions?.length)
    delete conversion.webhook;
  if (names?.kind === undefined) return;
  names.singular ??= names.kind.toLowerCase();
  names.listKind ??= `${names.kind}List`;
};
