/** A Service's addresses and node ports, in a cluster that has IPv4 alone. */
import { type CIDR, cidrContains, formatIP, parseCIDR } from "@kubewright/core-utils";
import type { Service, ServiceSpec } from "@kubewright/core-v1";
import {
  familyPolicy,
  hasClusterIP,
  hasHealthCheck,
  hasNodePorts,
  isHeadless,
  isLoadBalancer,
  readLegacyIP,
} from "@kubewright/core-v1/shared/network";
import { invalidObject, invalidValue, StatusError } from "../status.js";
import { indexBy } from "../store/indexes.js";
import type { Completion, Storing } from "./strategy.js";

const ADDRESSES = "10.96.0.0/16";
const RANGE = parseCIDR(ADDRESSES) as CIDR;
const [FIRST_PORT, LAST_PORT] = [30_000, 32_767];

/** The start of each range is left to those who choose their own. */
const [KEPT_ADDRESSES, KEPT_PORTS] = [257, 86];

const holdersOf = indexBy(({ resource, object }) => {
  if (resource.key !== "services") return [];
  const { clusterIPs = [], ports = [], healthCheckNodePort } = object.spec as ServiceSpec;
  return [...clusterIPs, ...ports.map(({ nodePort }) => nodePort), healthCheckNodePort].filter(Boolean).map(String);
});

class Allocator {
  readonly #storing: Storing<Service>;
  readonly #name: string | undefined;

  constructor(storing: Storing<Service>, name: string | undefined) {
    this.#storing = storing;
    this.#name = name;
  }

  refuse(field: string, message: string): never {
    throw invalidObject(this.#storing.write.resource, this.#name, [invalidValue(`spec.${field}`, message)]);
  }

  isTaken(value: string | number): boolean {
    const { server, old } = this.#storing;
    return holdersOf(server.store, String(value)).some(({ object }) => object.metadata.uid !== old?.metadata?.uid);
  }

  pick<T extends string | number>(count: number, nth: (index: number) => T, avoided: readonly unknown[] = []): T {
    const start = this.#storing.server.random.below(count);
    for (let offset = 0; offset < count; offset++) {
      const value = nth((start + offset) % count);
      if (!this.isTaken(value) && !avoided.includes(value)) return value;
    }
    throw new StatusError(500, "the cluster has no free Service address or node port left");
  }
}

function chooseFamilies(spec: ServiceSpec, allocator: Allocator): void {
  spec.ipFamilyPolicy ??= familyPolicy(spec) as ServiceSpec["ipFamilyPolicy"];
  const needsNoAddress = isHeadless(spec) && Object.keys(spec.selector ?? {}).length === 0;
  const lacking = "the cluster is not configured for IPv6";
  const families = [...(spec.ipFamilies ?? [])];
  for (const [index, address] of (isHeadless(spec) ? [] : (spec.clusterIPs ?? [])).entries()) {
    if (families[index]) continue;
    if (readLegacyIP(address)?.family === "IPv6") allocator.refuse(`clusterIPs[${index}]`, lacking);
    families[index] = "IPv4";
  }
  if (!needsNoAddress) {
    if (spec.ipFamilyPolicy === "RequireDualStack") allocator.refuse("ipFamilyPolicy", lacking);
    if (families.includes("IPv6")) allocator.refuse(`ipFamilies[${families.indexOf("IPv6")}]`, lacking);
  }
  families[0] ??= "IPv4";
  if (needsNoAddress && spec.ipFamilyPolicy !== "SingleStack") families[1] ??= families[0] === "IPv4" ? "IPv6" : "IPv4";
  spec.ipFamilies = families;
}

function allocateAddress(spec: ServiceSpec, allocator: Allocator): void {
  const first = RANGE.ip.value + BigInt(KEPT_ADDRESSES);
  const nth = (index: number) => formatIP({ ...RANGE.ip, value: first + BigInt(index) });
  spec.clusterIP ??= allocator.pick(2 ** 16 - KEPT_ADDRESSES - 1, nth);
  spec.clusterIPs ??= [spec.clusterIP];
  const ip = readLegacyIP(spec.clusterIP);
  if (!ip || !cidrContains(RANGE, ip)) allocator.refuse("clusterIPs", `cannot be allocated outside ${ADDRESSES}`);
  if (allocator.isTaken(spec.clusterIP)) allocator.refuse("clusterIPs", "cannot be allocated: another Service has it");
}

function allocatePorts(spec: ServiceSpec, allocator: Allocator, { old, write }: Storing<Service>): void {
  const { ports = [] } = spec;
  const first = FIRST_PORT + KEPT_PORTS;
  const pick = () => {
    const own = [spec.healthCheckNodePort, ...ports.map(({ nodePort }) => nodePort)];
    return allocator.pick(LAST_PORT - first + 1, (index) => first + index, own);
  };
  const problemWith = (port: number): string | undefined => {
    // The server's dry run does not look at the range.
    const isOutside = !write.dryRun && (port < FIRST_PORT || port > LAST_PORT);
    if (isOutside) return `cannot be allocated outside ${FIRST_PORT}-${LAST_PORT}`;
    return allocator.isTaken(port) ? "cannot be allocated: another Service has it" : undefined;
  };
  for (const [index, port] of ports.entries()) {
    if (port.nodePort === undefined && spec.allocateLoadBalancerNodePorts === false) continue;
    // A new Service gets one node port for all protocols of a port.
    const twin = !old ? ports.find((other) => other.port === port.port && other.nodePort) : undefined;
    port.nodePort ??= twin?.nodePort ?? pick();
    const isShared = ports
      .slice(0, index)
      .some((other) => other.nodePort === port.nodePort && other.port !== port.port);
    const problem = !old && isShared ? "cannot be allocated: another port has it" : problemWith(port.nodePort);
    if (problem) allocator.refuse(`ports[${index}].nodePort`, problem);
  }
  if (!hasHealthCheck(spec)) return;
  spec.healthCheckNodePort ??= pick();
  const problem = problemWith(spec.healthCheckNodePort);
  if (problem) throw new StatusError(500, `spec.healthCheckNodePort ${problem}`);
}

/** The server allocates before it validates, once the addresses are well formed. */
export const completeService: Completion<Service> = (service, storing) => {
  const { spec } = service;
  const { write, errors } = storing;
  if (!spec || write.subresource || errors.some(({ field }) => /^spec\.(?:clusterIP|ipFamil)/.test(field))) return;
  if (!isLoadBalancer(spec)) service.status = { ...service.status, loadBalancer: {} };
  if (!hasClusterIP(spec)) return;
  const allocator = new Allocator(storing, service.metadata?.name);
  chooseFamilies(spec, allocator);
  if (!isHeadless(spec)) allocateAddress(spec, allocator);
  if (hasNodePorts(spec)) allocatePorts(spec, allocator, storing);
};
