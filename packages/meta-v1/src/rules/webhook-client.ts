/** How the server reaches a webhook. Admission and CRD conversion have the same rules on it. */

import { dns1035Label, dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  type Check,
  each,
  fields,
  ifAbsent,
  must,
  portNumber,
  ratcheting,
  renamed,
  repeats,
  requiredAnd,
  setFields,
} from "@kubewright/core-utils/rules";
import { parseUrl } from "@kubewright/core-utils/shared";

interface Service {
  name?: string;
  namespace?: string;
  path?: string;
  port?: number;
}

export interface WebhookClient {
  url?: string;
  service?: Service;
}

const url: Check<string> = (text, place) => {
  // Any part of a URL can hold a credential, and a malformed one has no parts to tell apart.
  const at = place.sensitive();
  const parts = parseUrl(text, at.release);
  if (!parts) return at.required("must be a well-formed URL, such as https://hooks.example.com:8443/check");
  if (parts.scheme !== "https") at.invalid("must begin with https://");
  else if (parts.host === "") at.invalid("must name a host after https://");
  if (parts.user !== undefined) at.invalid('must have no user or password before "@"');
  if (parts.query !== "") at.invalid('must have no query after "?"');
  if (parts.fragment !== "") at.invalid('must have no fragment after "#"');
};

function isServicePath(path: string): boolean {
  if (path === "" || path === "/") return true;
  return path.startsWith("/") && path.slice(1).replace(/\/$/, "").split("/").every(dnsSubdomain.test);
}

const service: Check<Service> = fields({
  // The server has the names of these two the wrong way round.
  name: renamed(
    "namespace",
    ifAbsent((at) => at.required("the service needs a name")),
  ),
  namespace: renamed(
    "name",
    ifAbsent((at) => at.required("the service needs a namespace")),
  ),
  port: portNumber,
  path: must(isServicePath, 'must be "/" and then lower-case DNS names with "/" between them, such as /v1/check'),
});

const target: Check<WebhookClient> = fields({ url, service });

export const webhookClient: Check<WebhookClient> = (client, at) => {
  if (setFields(client, ["url", "service"], at).length === 2) return at.required("takes url or service, not both");
  target(client, at);
  if (client.url === undefined && client.service === undefined) at.required("needs url or service");
};

export function defaultWebhookClient(client: WebhookClient | undefined): void {
  if (client?.service) client.service.port ??= 443;
}

export function hasKnownReviewVersion(versions: readonly string[]): boolean {
  return versions.includes("v1") || versions.includes("v1beta1");
}

/** The versions of the review object that a webhook reads. `excused` says that the old object had no known one. */
export function reviewVersions(excused: (previous: unknown) => boolean): Check<readonly string[]> {
  return requiredAnd(
    all(
      each(dns1035Label),
      repeats(
        (version) => version,
        (at) => at.invalid("must be listed only once"),
      ),
      ratcheting(excused, must<readonly string[]>(hasKnownReviewVersion, "must include v1 or v1beta1")),
    ),
  );
}
