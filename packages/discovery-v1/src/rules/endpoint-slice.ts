import { dnsLabel, dnsSubdomain, formatIP, isCanonicalIP, labelValue, qualifiedName } from "@kubewright/core-utils";
import {
  all,
  type Check,
  changes,
  type Draft,
  each,
  fields,
  firstOf,
  immutable,
  maxItems,
  oneOf,
  orEmpty,
  type Rule,
  ratcheting,
  repeats,
  requiredAnd,
  sameValue,
  uniqueBy,
  warn,
  when,
} from "@kubewright/core-utils/rules";
import {
  ipAddress,
  keepsAddressesSince,
  portProtocol,
  reachable,
  readLegacyIP,
} from "@kubewright/core-v1/shared/network";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { Endpoint, EndpointPort, EndpointSlice } from "../generated/types.js";

const mostEndpoints = 1000;

const reachableIP = reachable(ipAddress);

function addressOf(family: string): Check<string> {
  const otherFamily = `must be an ${family} address, as addressType says`;
  return (text, at) => {
    const ip = readLegacyIP(text);
    const isStrict = at.release >= 33;
    if (ip && isStrict && family === "IPv6" && !isCanonicalIP(text)) {
      at.invalid(`must be in its shortest form, ${at.show(formatIP(ip))}`);
      return;
    }
    reachableIP(text, at);
    // From 1.33 the server names the list for an address of the other family.
    if (ip && ip.family !== family) (isStrict ? at.renamed("addresses") : at).invalid(otherFamily);
  };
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

const endpointList: Rule<EndpointSlice> = ratcheting<Draft<EndpointSlice>, Draft<EndpointSlice>>(
  (old, at) => {
    const kept = old.endpoints?.map(({ deprecatedTopology, ...rest }) => rest);
    return at.release >= keepsAddressesSince && (({ endpoints }) => sameValue(endpoints, kept));
  },
  all(fields({ endpoints: firstOf(maxItems(mostEndpoints), each(endpoint)) }), addressesFitType),
);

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
  stored(slice) {
    if (slice.endpoints?.length === 0) delete slice.endpoints;
    if (slice.ports?.length === 0) delete slice.ports;
  },
  always: all(
    fields({
      addressType: requiredAnd(oneOf("FQDN", "IPv4", "IPv6"), (type, at) => {
        if (type === "FQDN")
          warn(
            at,
            "endpoint-slice/deprecated-address-type",
            "FQDN is deprecated, and kube-proxy ignores it; use a Service of the type ExternalName",
          );
      }),
      ports: firstOf(maxItems(20000), all(each(port), uniqueBy("name"))),
    }),
    endpointList,
  ),
  update: changes({ addressType: immutable }),
};
