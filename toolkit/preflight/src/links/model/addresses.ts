import type { Target } from "./held.js";

const IN_CLUSTER = /^([a-z](?:[a-z\d-]*[a-z\d])?)(?:\.([a-z\d-]+)\.svc(?:\.cluster\.local\.?)?)?$/;

/** The Service that a host name stands for: `web`, or `web.shop.svc` with or without the usual domain. */
export function serviceAt(host: string, from: string): Target | undefined {
  const [, name, namespace = from] = IN_CLUSTER.exec(host) ?? [];
  return name && name !== "localhost" ? { type: "Service", namespace, name } : undefined;
}
