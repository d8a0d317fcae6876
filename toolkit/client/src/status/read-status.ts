import { STATUS_CODES } from "node:http";
import { isObject } from "@kubewright/core-utils/rules";
import type { Status } from "@kubewright/meta-v1";
import { parseRetryAfter } from "../http/retry.js";
import type { HttpResponse } from "../http/transport.js";
import type { Redactor } from "./redact.js";

const LONGEST_EXCERPT = 200;

/** The Status of a failed response. One is made up when the body is none, as when a proxy answered. */
export function readStatus(
  response: HttpResponse,
  text: string,
  redactor: Redactor,
): { status: Status; isMadeUp: boolean } {
  const sent = parseStatus(text);
  const status = sent ? redactor.status(sent) : describe(response.status, redactor.text(text));
  const retryAfterSeconds = parseRetryAfter(response.header("retry-after"));
  const told = retryAfterSeconds !== undefined && { details: { ...status.details, retryAfterSeconds } };
  return { status: { ...status, code: response.status, ...told }, isMadeUp: !sent };
}

function parseStatus(text: string): Status | undefined {
  try {
    const body: unknown = JSON.parse(text);
    return isObject(body) && body.kind === "Status" ? (body as Status) : undefined;
  } catch {
    return undefined;
  }
}

function describe(code: number, text: string): Status {
  const isRedirect = code >= 300 && code < 400;
  const detail = isRedirect ? "redirects are not followed" : text.replace(/\s+/g, " ").trim().slice(0, LONGEST_EXCERPT);
  const message = `The server answered ${code} ${STATUS_CODES[code] ?? ""}${detail && `: ${detail}`}`;
  return { apiVersion: "v1", kind: "Status", status: "Failure", message };
}
