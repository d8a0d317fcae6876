import {
  all,
  type Check,
  changes,
  dnsLabel,
  dnsSubdomain,
  each,
  fields,
  firstOf,
  immutable,
  labelValue,
  maxItems,
  must,
  oneOf,
  orEmpty,
  qualifiedName,
  type Rule,
  repeats,
  requiredAnd,
  uniqueBy,
  when,
} from "@kubewright/core-utils";
import { reachableIP, readLegacyIP } from "@kubewright/core-v1/internal/rules/addresses";
import { portProtocol } from "@kubewright/core-v1/internal/rules/named-ports";
import type { KindRules } from "@kubewright/meta-v1/internal/rules/kind-rules";
import type { Endpoint, EndpointPort, EndpointSlice } from "../generated/types.js";

const mostEndpoints = 1000;

function addressOf(family: string): Check<string> {
  const inFamily = must<string>(
    (text) => readLegacyIP(text)?.family === family,
    `must be an ${family} address, as addressType says`,
  );
  return firstOf(inFamily, reachableIP);
}

const domainName: Check<string> = (text, at) => {
  const name = text.replace(/\.$/, "");
  const labels = name.split(".");
  if (text === "") at.required("must not be empty");
  else if (!dnsSubdomain.test(name) || labels.length < 2 || !labels.every(dnsLabel.test)) {
    at.invalid("must be a lower-case domain name of two or more labels, such as db.example.com");
  }
};

const addressByType: ReadonlyMap<string | undefined, Check<string>> = new Map([
  ["FQDN", domainName],
  ["IPv4", addressOf("IPv4")],
  ["IPv6", addressOf("IPv6")],
]);

const addressesFitType: Rule<EndpointSlice> = ({ addressType, endpoints = [] }, at) => {
  const address = addressByType.get(addressType);
  if (!address || endpoints.length > mostEndpoints) return;
  each<(typeof endpoints)[number]>(fields({ addresses: each(address) }))(endpoints, at.field("endpoints"));
};

function hints(name: Check<string>): Check<readonly { name?: string }[]> {
  return firstOf(
    maxItems(8),
    all(
      each(fields({ name })),
      repeats(
        ({ name = "" }) => name,
        (at) => at.field("name").duplicate(),
      ),
    ),
  );
}

const endpoint: Rule<Endpoint> = fields({
  addresses: requiredAnd(maxItems(100)),
  hostname: dnsLabel,
  nodeName: dnsSubdomain,
  hints: fields({ forZones: hints(labelValue), forNodes: hints(orEmpty(dnsSubdomain)) }),
});

const port: Rule<EndpointPort> = fields({
  name: when((name) => name !== "", dnsLabel),
  protocol: portProtocol,
  appProtocol: qualifiedName,
});

export const endpointSliceRules: KindRules<EndpointSlice> = {
  setsGeneration: true,
  // This version of the API does not write deprecatedTopology.
  prepare({ endpoints = [] }) {
    for (const endpoint of endpoints) delete endpoint.deprecatedTopology;
  },
  always: all(
    fields({
      addressType: requiredAnd(oneOf("FQDN", "IPv4", "IPv6")),
      endpoints: firstOf(maxItems(mostEndpoints), each(endpoint)),
      ports: firstOf(maxItems(20000), all(each(port), uniqueBy("name"))),
    }),
    addressesFitType,
  ),
  update: changes({ addressType: immutable }),
};
