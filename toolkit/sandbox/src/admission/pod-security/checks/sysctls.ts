import { quote } from "@kubewright/core-utils";
import type { Check } from "../check.js";

/** The release from which each is allowed. The spelling with slashes never is. */
const SAFE_SINCE: ReadonlyMap<string, number> = new Map([
  ["kernel.shm_rmid_forced", 0],
  ["net.ipv4.ip_local_port_range", 0],
  ["net.ipv4.ip_unprivileged_port_start", 0],
  ["net.ipv4.ping_group_range", 0],
  ["net.ipv4.tcp_syncookies", 0],
  ["net.ipv4.ip_local_reserved_ports", 27],
  ["net.ipv4.tcp_fin_timeout", 29],
  ["net.ipv4.tcp_keepalive_intvl", 29],
  ["net.ipv4.tcp_keepalive_probes", 29],
  ["net.ipv4.tcp_keepalive_time", 29],
  ["net.ipv4.tcp_rmem", 32],
  ["net.ipv4.tcp_wmem", 32],
]);

export const sysctls: Check = ({ spec, version }) =>
  (spec.securityContext?.sysctls ?? []).flatMap(({ name = "" }, index) => {
    const dotted = name.replaceAll("/", ".");
    const since = SAFE_SINCE.get(dotted) ?? Infinity;
    if (since <= version && name === dotted) return [];
    const problem = since === Infinity ? "is not a safe sysctl" : `is a safe sysctl only from v1.${since} on`;
    const message =
      since <= version ? `must be spelt ${quote(dotted)}` : `${quote(name)} ${problem}, and must be left out`;
    return { path: ["spec", "securityContext", "sysctls", index, "name"], message };
  });
