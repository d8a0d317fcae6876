import type { Duplex } from "node:stream";
import type { ClientCertificate } from "../auth/credential.js";

export type RequestHeaders = Record<string, string | string[]>;

export interface HttpRequest {
  readonly method: string;
  readonly url: URL;
  readonly headers: RequestHeaders;
  readonly body: string | undefined;
  /** Asks for a WebSocket that speaks one of these. */
  readonly protocols?: readonly string[] | undefined;
  readonly certificate: ClientCertificate | undefined;
  /** Also ends the reading of the response's body. */
  readonly signal: AbortSignal;
}

export interface HttpResponse {
  readonly status: number;
  header(name: string): string | undefined;
  readonly body: AsyncIterable<Uint8Array>;
  /** Set when the server has agreed to a WebSocket. */
  readonly socket?: MessageSocket | undefined;
}

export interface MessageSocket {
  readonly protocol: string;
  /** One chunk is one message, both ways. */
  readonly messages: Duplex;
}

/** Sends one request, once. It never follows a redirect, which would hand the credential to another host. */
export interface Transport {
  send(request: HttpRequest): Promise<HttpResponse>;
  close(): void;
}
