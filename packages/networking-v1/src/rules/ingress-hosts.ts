import { dnsSubdomain, wildcardSubdomain } from "@kubewright/core-utils";
import { all, type ChangeCheck, type Check, type Draft, each, fields, must, when } from "@kubewright/core-utils/rules";
import { ipAddress, newAddress, readLegacyIP } from "@kubewright/core-v1/shared/network";
import type { IngressLoadBalancerIngress } from "../generated/types.js";

const notAnAddress: Check<string> = must(
  (host) => !readLegacyIP(host),
  "must be a DNS name; an IP address is not taken here",
);

export const isWildcard = (host: string | undefined): boolean => host?.includes("*") ?? false;

export const certificateHost: Check<string> = when(isWildcard, wildcardSubdomain, dnsSubdomain);

export const routedHost: Check<string> = all(notAnAddress, certificateHost);

type Balancer = Pick<Draft<IngressLoadBalancerIngress>, "hostname" | "ip">;

interface WithBalancers {
  status?: { loadBalancer?: { ingress?: Balancer[] } };
}

const balancerIP: Check<string> = newAddress(
  (old: WithBalancers) => old.status?.loadBalancer?.ingress?.map(({ ip }) => ip),
  ipAddress,
);

const balancers: Check<WithBalancers> = fields({
  status: fields({
    loadBalancer: fields({ ingress: each(fields({ ip: balancerIP, hostname: all(dnsSubdomain, notAnAddress) })) }),
  }),
});

export const balancerStatusUpdate: ChangeCheck<WithBalancers> = (after, _, at) => balancers(after, at);
