import { dnsLabel } from "@kubewright/core-utils";
import { all, type Check, each, must, orEmpty, unique } from "@kubewright/core-utils/rules";
import { limited } from "./lists.js";

export interface NamedRequest {
  name?: string;
  firstAvailable?: { name?: string }[];
}

/** The name of one of `requests`, or `request/alternative`. */
export function requestReference(requests: readonly NamedRequest[]): Check<string> {
  const exists = (reference: string): boolean =>
    reference.split("/").every(dnsLabel.test) &&
    requests.some(
      ({ name, firstAvailable }) =>
        name === reference ||
        (reference.startsWith(`${name}/`) && firstAvailable?.some((one) => `${name}/${one.name}` === reference)),
    );
  return orEmpty(must(exists, "must be the name of one of the claim's requests, or of the form request/alternative"));
}

export function requestReferences(requests: readonly NamedRequest[]): Check<readonly string[]> {
  return limited(32, all(each(requestReference(requests)), unique));
}
