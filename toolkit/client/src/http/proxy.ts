import type { Agent, AgentOptions } from "node:http";
import { BlockList, isIP } from "node:net";
import { type Connection, hostOf } from "../config/connection.js";
import { ConfigError } from "../errors.js";

/** Makes agents that go through the connection's proxy, or is `undefined` without one. */
export async function proxyAgentFactory(
  connection: Connection,
): Promise<((options: AgentOptions) => Agent) | undefined> {
  const text = connection.proxyUrl ?? proxyFromEnvironment(connection.server, process.env);
  if (!text) return undefined;
  const proxy = URL.canParse(text) ? new URL(text) : undefined;
  if (proxy?.protocol === "http:" || proxy?.protocol === "https:") {
    const { HttpsProxyAgent } = await import("https-proxy-agent");
    return (options) => new HttpsProxyAgent(proxy, options);
  }
  if (proxy?.protocol === "socks5:" || proxy?.protocol === "socks5h:") {
    const { SocksProxyAgent } = await import("socks-proxy-agent");
    // kubectl lets the proxy resolve the server's name under either scheme.
    proxy.protocol = "socks5h:";
    return (options) => new SocksProxyAgent(proxy, options);
  }
  // The URL is left out: it may hold a password.
  throw new ConfigError("The proxy must be an http, https or socks5 URL.");
}

/** `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` as kubectl reads them: with CIDRs, and never for loopback. */
export function proxyFromEnvironment(server: URL, env: NodeJS.ProcessEnv): string | undefined {
  const variable = (name: string) => env[name] || env[name.toLowerCase()];
  const secure = server.protocol === "https:";
  const proxy = variable(secure ? "HTTPS_PROXY" : "HTTP_PROXY");
  if (!proxy) return undefined;

  const host = hostOf(server);
  const port = server.port || (secure ? "443" : "80");
  const exceptions = ["127.0.0.0/8", "::1", ...(variable("NO_PROXY") ?? "").toLowerCase().split(",")];
  if (host === "localhost" || exceptions.some((exception) => covers(exception.trim(), host, port))) return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

function covers(exception: string, host: string, port: string): boolean {
  if (exception === "*") return true;
  const withPort = /^(?:\[(.+)\]|([^:]+)):(\d+)$/.exec(exception);
  if (withPort && withPort[3] !== port) return false;
  const pattern = withPort?.[1] ?? withPort?.[2] ?? exception;
  if (isIP(host)) return inNetwork(pattern, host);
  const domain = pattern.replace(/^\*\./, ".");
  if (domain.startsWith(".")) return host.endsWith(domain);
  return domain !== "" && (host === domain || host.endsWith(`.${domain}`));
}

function inNetwork(pattern: string, ip: string): boolean {
  const [address = "", prefix] = pattern.split("/");
  if (isIP(address) !== isIP(ip)) return false;
  const [family, width] = isIP(ip) === 4 ? (["ipv4", 32] as const) : (["ipv6", 128] as const);
  const bits = prefix === undefined ? width : Number.parseInt(prefix, 10);
  if (!(bits >= 0 && bits <= width)) return false;
  const network = new BlockList();
  network.addSubnet(address, bits, family);
  return network.check(ip, family);
}
