/** A pod's own name, and how it resolves others. */

import { byteLength, dnsSubdomain, patternFormat } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  forbidden,
  ifKnown,
  maxBytes,
  must,
  orEmpty,
  type Rule,
  relaxedBy,
  renamed,
  repeats,
  required,
  warn,
  when,
} from "@kubewright/core-utils/rules";
import type { HostAlias, PodDNSConfig, PodSpec } from "../generated/types.js";
import { ipAddress } from "./ip-addresses.js";
import { podRatcheting } from "./old-pod.js";

const nameWithUnderscores = patternFormat(
  /^_?[a-z0-9]+(?:(?:[-_]+|\._?)[a-z0-9]+)*$/,
  253,
  'a DNS name: lower-case letters, digits, "-", "_" and ".", with a letter or digit at the end of each part',
);

const plainDomain: Check<string> = (text, at) => dnsSubdomain(text.replace(/\.$/, ""), at);

const relaxedDomain: Check<string> = (text, at) => {
  if (text !== ".") nameWithUnderscores(text.replace(/\.$/, ""), at);
};

const searchDomain: Check<string> = relaxedBy(
  "RelaxedDNSSearchValidation",
  podRatcheting(
    (old, at) => at.release >= 32 && !!old.dnsConfig?.searches?.some((name) => name === "." || name.includes("_")),
    plainDomain,
    relaxedDomain,
  ),
  relaxedDomain,
);

const atMostItems = (most: number): Check<readonly string[]> =>
  must((items) => items.length <= most, `must have at most ${most} items`);

const dnsConfig: Rule<PodDNSConfig> = fields({
  nameservers: all(atMostItems(3), each(ipAddress)),
  searches: all(
    atMostItems(32),
    must(
      (names) => byteLength(names.join(" ")) <= 2048,
      "must be at most 2048 bytes in all, with a space between items",
    ),
    each(searchDomain),
  ),
  options: each(fields({ name: renamed("", required) })),
});

export const nameResolution: Rule<PodSpec> = (spec, at) => {
  const config = spec.dnsConfig;
  if (ifKnown(at, () => spec.dnsPolicy === "None" && !config?.nameservers?.length)) {
    const place = config ? at.field("dnsConfig", "nameservers") : at.field("dnsConfig");
    place.required("needs at least one name server when dnsPolicy is None");
  } else if (config) dnsConfig(config, at.field("dnsConfig"));
};

export const hostAliases: Check<readonly Draft<HostAlias>[]> = all(
  each(fields({ ip: orEmpty(ipAddress), hostnames: each(dnsSubdomain) })),
  repeats(
    ({ ip }) => ip,
    (at) =>
      warn(
        at.field("ip"),
        "apply/repeated-key",
        "an earlier alias has this address; apply refuses that",
        "FieldValueDuplicate",
      ),
  ),
);

export const hostnameOverride: Rule<PodSpec> = all(
  fields({ hostnameOverride: all(maxBytes(64), dnsSubdomain) }),
  when(
    (spec) => spec.hostNetwork,
    fields({ hostnameOverride: forbidden("must be left out when hostNetwork is true") }),
  ),
  when(
    (spec) => spec.setHostnameAsFQDN,
    fields({ hostnameOverride: forbidden("must be left out when setHostnameAsFQDN is true") }),
  ),
);
