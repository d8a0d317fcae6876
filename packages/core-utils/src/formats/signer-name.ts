import type { Check } from "../rules/rule.js";
import { between } from "../rules/values.js";
import { byteLength } from "./bytes.js";
import { dnsLabel, dnsSubdomain } from "./names.js";

const longestDomain = 253;
// Room for a namespace and an object's name after the domain.
const longestName = 571;

/** Such as `example.com/signer`. */
export const signerName: Check<string> = (name, at) => {
  const [domain = "", path, extra] = name.split("/");
  if (path === undefined || extra !== undefined) {
    return at.invalid('must be a domain, one "/" and a name, such as example.com/signer');
  }
  if (!domain.includes(".") || !domain.split(".").every(dnsLabel.test)) {
    at.invalid('the part before "/" must be two or more lower-case DNS labels with dots between them');
  }
  if (!path.split(".").every(dnsSubdomain.test)) at.invalid('the part after "/" must be a lower-case DNS name');
  if (byteLength(name) > longestName) at.tooLong(longestName);
  else if (byteLength(domain) > longestDomain) {
    at.report("FieldValueTooLong", `the part before "/" must be at most ${longestDomain} bytes long`);
  }
};

const [hour, day] = [3600, 86_400];
const ofKubernetes = /^(?:[^/]*\.)?kubernetes\.io(?:\/|$)/;

/** How long a pod's certificate may last, which depends on its signer. */
export const certificateLifetime: Check<{ signerName?: string; maxExpirationSeconds?: number }> = (request, at) => {
  const longest = ofKubernetes.test(request.signerName ?? "") ? day : 91 * day;
  const seconds = request.maxExpirationSeconds;
  if (seconds !== undefined) between(hour, longest)(seconds, at.field("maxExpirationSeconds"));
};
