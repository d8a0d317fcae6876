import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { EndpointSlice } from "../src/generated/index.js";

const slice = (body: object) => ({ metadata: { name: "a" }, addressType: "IPv4" as const, ...body });
const one = (addressType: string, address: string) => ({ addressType, endpoints: [{ addresses: [address] }] });
const endpoint = (body: object) => ({ endpoints: [{ addresses: ["192.0.2.1"], ...body }] });
const times = <Item>(length: number, item: (index: number) => Item) =>
  Array.from({ length }, (_, index) => item(index));

it.each([
  [{ addressType: "IP" }, ["addressType NotSupported"]],
  [one("IPv4", "127.0.0.1"), ["endpoints[0].addresses[0] Invalid"]],
  [one("IPv6", "192.0.2.1"), ["endpoints[0].addresses Invalid"]],
  [one("IPv6", "::1"), ["endpoints[0].addresses[0] Invalid"]],
  [one("IPv6", "2001:DB8::0:1"), ["endpoints[0].addresses[0] Invalid"]],
  [one("FQDN", "db.example.com."), []],
  [one("FQDN", "db"), ["endpoints[0].addresses[0] Invalid"]],
  [endpoint({ addresses: [] }), ["endpoints[0].addresses Required"]],
  [endpoint({ addresses: times(101, () => "192.0.2.1") }), ["endpoints[0].addresses TooMany"]],
  [endpoint({ hostname: "", deprecatedTopology: { "-": "-" } }), ["endpoints[0].hostname Invalid"]],
  [endpoint({ hints: { forZones: [{}, {}] } }), ["endpoints[0].hints.forZones[1].name Duplicate"]],
  [
    endpoint({ hints: { forNodes: times(9, (index) => ({ name: `n${index}` })) } }),
    ["endpoints[0].hints.forNodes TooMany"],
  ],
  [{ endpoints: times(1001, () => ({})) }, ["endpoints TooMany"]],
  [{ ports: times(101, (index) => ({ name: `p${index}`, port: 70000 })) }, []],
  [{ ports: times(20001, () => ({})) }, ["ports TooMany"]],
  [{ ports: [{}, {}] }, ["ports[1].name Duplicate"]],
])("judges case %#", (body, expected) => {
  expect(causes(EndpointSlice.validate(slice(body)))).toEqual(expected);
});

it("names the address of another family itself before 1.33", () => {
  const result = EndpointSlice.validate(slice(one("IPv6", "192.0.2.1")), { kubernetesVersion: "1.32" });
  expect(causes(result)).toEqual(["endpoints[0].addresses[0] Invalid"]);
});

it("keeps its type of address", () => {
  expect(causes(EndpointSlice.validateUpdate(slice({}), slice({ addressType: "IPv6" })))).toEqual([
    "addressType Invalid",
  ]);
});

it("fills in a port's name and protocol", () => {
  expect(EndpointSlice.withDefaults(slice({ ports: [{}] })).ports).toEqual([{ name: "", protocol: "TCP" }]);
});
