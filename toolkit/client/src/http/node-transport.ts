import http from "node:http";
import https from "node:https";
import { isIP } from "node:net";
import { checkServerIdentity, createSecureContext } from "node:tls";
import type { ClientCertificate } from "../auth/credential.js";
import { authoritiesFromEnvironment } from "../config/authorities.js";
import { type Connection, hostOf } from "../config/connection.js";
import { ConfigError, codeOf } from "../errors.js";
import { responseOf } from "./node-response.js";
import { proxyAgentFactory } from "./proxy.js";
import type { Transport } from "./transport.js";

/** Idle sockets are dropped before a load balancer (often at 60 s) or the server drops them under a request. */
const AGENT_OPTIONS: http.AgentOptions = { keepAlive: true, timeout: 30_000 };

/** Each warning is a header, and one object can earn more than Node's default 16 KB of them. */
const MAX_HEADER_BYTES = 1 << 20;

interface Pool {
  readonly cert: string | undefined;
  readonly options: https.RequestOptions & { agent: http.Agent };
}

/** The default transport: Node's own HTTP client over connections that are kept open. */
export async function nodeTransport(connection: Connection): Promise<Transport> {
  const protocol = connection.server.protocol === "https:" ? https : http;
  const newAgent = (await proxyAgentFactory(connection)) ?? ((options) => new protocol.Agent(options));
  const authorities = connection.certificateAuthority ?? (await authoritiesFromEnvironment());
  let pool: Pool | undefined;

  /** A connection keeps the identity it shook hands with, so a renewed certificate needs new ones. */
  function poolFor(certificate: ClientCertificate | undefined): Pool {
    if (!pool || pool.cert !== certificate?.cert) {
      const options = { ...tlsOptions(connection, authorities, certificate), agent: newAgent(AGENT_OPTIONS) };
      pool = { cert: certificate?.cert, options };
    }
    return pool;
  }

  return {
    async send(sent) {
      const { method, url, headers, body, certificate, signal } = sent;
      const options = { ...poolFor(certificate).options, maxHeaderSize: MAX_HEADER_BYTES };
      if (sent.protocols) return (await import("./web-socket.js")).openWebSocket(sent, options);
      return new Promise((resolve, reject) => {
        const payload = body === undefined ? undefined : Buffer.from(body);
        const request = protocol.request(url, {
          ...options,
          method,
          headers: {
            ...headers,
            ...(payload && { "content-length": payload.length }),
            ...(!connection.disableCompression && { "accept-encoding": "gzip" }),
          },
          signal,
        });
        request.on("response", (response) => resolve(responseOf(response)));
        request.on("error", reject);
        request.end(payload);
      });
    },
    close: () => pool?.options.agent.destroy(),
  };
}

function tlsOptions(
  connection: Connection,
  ca: Buffer | undefined,
  certificate: ClientCertificate | undefined,
): https.RequestOptions {
  const { tlsServerName, skipTlsVerify } = connection;
  const name = tlsServerName ?? hostOf(connection.server);
  if (ca && !ca.includes("-----BEGIN")) throw new ConfigError("The certificate authority holds no PEM certificate.");
  try {
    return {
      // As for kubectl, the authority may be an intermediate one. Without one, the option would alter Node's own store.
      ...{ secureContext: createSecureContext({ ca, ...certificate, allowPartialTrustChain: ca !== undefined }) },
      // Said outright, so that NODE_TLS_REJECT_UNAUTHORIZED cannot switch it off.
      rejectUnauthorized: !skipTlsVerify,
      // Left to itself, Node checks an IP address behind a proxy against the name "localhost".
      checkServerIdentity: (_host, peer) => checkServerIdentity(name, peer),
      ...(!isIP(name) && { servername: name }),
    };
  } catch (error) {
    throw new ConfigError(`The client certificate and key are not a usable PEM pair (${codeOf(error)}).`);
  }
}
