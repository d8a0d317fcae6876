/** The rules and defaults for reaching a webhook, for Kubewright's other packages. */

export { defaultWebhookClient, hasKnownReviewVersion, reviewVersions, webhookClient } from "../rules/webhook-client.js";
