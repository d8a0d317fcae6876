/** The API on a loopback port. It needs TLS, since kubectl sends a token over nothing else. */
import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { toYaml } from "@kubewright/manifests";
import { generate } from "selfsigned";
import { StatusError } from "../status.js";
import type { Listener } from "../types.js";
import { MOST_BODY_BYTES, tooLarge } from "./body.js";
import type { Handler } from "./handler.js";
import { type ApiRequest, errorReply, type Reply } from "./messages.js";

const LOOPBACK = "127.0.0.1";

export interface OpenListener extends Listener {
  close(): Promise<void>;
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

export async function listen(handler: Handler): Promise<OpenListener> {
  const token = randomBytes(24).toString("hex");
  const { cert, private: key } = await generate([{ name: "commonName", value: "kubewright-sandbox" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [
      { name: "basicConstraints", cA: true },
      { name: "subjectAltName", altNames: [{ type: 7, ip: LOOPBACK }] },
    ],
  });
  const expected = digest(`Bearer ${token}`);
  const server = createServer({ cert, key }, async (request, response) => {
    const isHolder = timingSafeEqual(digest(request.headers.authorization ?? ""), expected);
    const reply = isHolder ? answer(handler, request) : errorReply(new StatusError(401, "Unauthorized"));
    // Sending fails when the client has gone, which is how most watches end.
    await send(await reply, response).catch(() => response.destroy());
  });
  // A client that reuses a connection just as it is closed for idleness sees a reset.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, LOOPBACK), "listening");
  const url = `https://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  return {
    url,
    kubeconfig: kubeconfigOf(url, cert, token),
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

async function answer(handler: Handler, request: IncomingMessage): Promise<Reply> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of request as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size <= MOST_BODY_BYTES) chunks.push(chunk);
    }
    if (size > MOST_BODY_BYTES) return errorReply(tooLarge());
    const { method = "GET", url: target = "/" } = request;
    const headers = request.headers as ApiRequest["headers"];
    return await handler.handle({ method, target, headers, body: Buffer.concat(chunks).toString() });
  } catch (error) {
    // Its message could hold anything that the request did.
    return errorReply(new StatusError(500, `the sandbox failed: ${error instanceof Error ? error.name : "an error"}`));
  }
}

async function send({ status, headers, body }: Reply, response: ServerResponse): Promise<void> {
  response.writeHead(status, headers.flat());
  if (typeof body === "string") return void response.end(body);
  response.flushHeaders();
  await pipeline(Readable.fromWeb(body), response);
}

function kubeconfigOf(server: string, certificate: string, token: string): string {
  const name = "sandbox";
  return toYaml({
    apiVersion: "v1",
    kind: "Config",
    "current-context": name,
    contexts: [{ name, context: { cluster: name, user: name, namespace: "default" } }],
    clusters: [
      { name, cluster: { server, "certificate-authority-data": Buffer.from(certificate).toString("base64") } },
    ],
    users: [{ name, user: { token } }],
  });
}
