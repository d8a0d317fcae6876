import { dnsSubdomain } from "@kubewright/core-utils";
import { all, type Check, maxBytes, orEmpty, required } from "@kubewright/core-utils/rules";

/** A short DNS name, in any letter case. It is checked also when it is not set. */
export const csiDriverName: Check<string> = all(
  required,
  maxBytes(63),
  orEmpty((name, at) => dnsSubdomain(name.toLowerCase(), at)),
);
