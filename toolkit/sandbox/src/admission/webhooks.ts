import type { ValidatingWebhook } from "@kubewright/admissionregistration-v1";
import type { ApiObject } from "../object.js";
import { type AdmissionPlugin, type AdmissionRequest, forbidden } from "./plugin.js";
import { hangsOnUnknownLabels, matchedResource } from "./policy/matching.js";
import { isExempt } from "./policy/request.js";

const CODE = "admission/webhook";

/** Calls nothing. The answer of a webhook that a server would call is one of the things that cannot be known. */
export function webhooks(name: string, phase: "mutate" | "validate", key: string): AdmissionPlugin {
  async function meetAll(request: AdmissionRequest): Promise<void> {
    for (const { object: configuration } of request.server.store.all(key)) {
      const { kind, metadata } = configuration;
      for (const webhook of (configuration.webhooks ?? []) as ValidatingWebhook[]) {
        const subject = `the webhook "${webhook.name}" of ${kind} "${metadata.name}"`;
        if (!(await mayBeCalled(request, configuration, webhook, subject))) continue;
        const message = `${subject} is not called offline`;
        request.server.unknowns.meet(name, { kind, name: metadata.name ?? "", message });
      }
    }
  }
  const step = (request: AdmissionRequest) =>
    request.server.store.has(key) && !isExempt(request) ? meetAll(request) : undefined;
  return { name, [phase]: step };
}

async function mayBeCalled(
  request: AdmissionRequest,
  configuration: ApiObject,
  webhook: ValidatingWebhook,
  subject: string,
): Promise<boolean> {
  const { rules, matchPolicy, namespaceSelector, objectSelector, matchConditions, failurePolicy } = webhook;
  const scope = { resourceRules: rules, matchPolicy, namespaceSelector, objectSelector };
  const resource = rules?.length && (await matchedResource(request, scope));
  if (!resource || !matchConditions?.length) return Boolean(resource);
  const { Evaluation } = await import("./policy/evaluation.js");
  const match = new Evaluation(request, configuration, resource).meets(matchConditions);
  if (typeof match === "boolean") return match;
  if (match.kind === "unknown") return true;
  if (failurePolicy === "Ignore") return false;
  if (hangsOnUnknownLabels(request, scope)) return true;
  throw forbidden(request, CODE, [{ path: match.path, message: `${subject}: ${match.message}` }]);
}
