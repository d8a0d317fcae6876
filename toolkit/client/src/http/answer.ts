import { isObject } from "@kubewright/core-utils/rules";
import { ClusterError } from "../errors.js";
import { decodeJson } from "./json.js";

/** Tells the server's answer from other JSON that comes with a 200, such as a gateway's `{}`. */
export type Expectation = (answer: Record<string, unknown>) => boolean;

export function isObjectOrSuccess(answer: Record<string, unknown>): boolean {
  return isApiObject(answer) || (answer.kind === "Status" && answer.status !== "Failure");
}

function isApiObject({ kind, status }: Record<string, unknown>): boolean {
  // A custom kind may be called Status too, but its status is no word.
  return typeof kind === "string" && !(kind === "Status" && typeof status === "string");
}

/** The JSON of a successful response. Anything else, an empty body included, is an error. */
export function decodeAnswer<T>(server: string, text: string, expects: Expectation = isApiObject): T {
  if (text.trim() === "") throw new ClusterError(`${server} gave an empty answer.`);
  const answer = decodeQuietly(server, text);
  if (isObject(answer) && expects(answer)) return answer as T;
  throw new ClusterError(`${server} answered with something other than what was asked for.`);
}

export function decodeQuietly(server: string, text: string): unknown {
  try {
    return decodeJson(text);
  } catch {
    // The parser's message quotes the text, which may be a Secret.
    throw new ClusterError(`${server} did not answer in JSON, or stopped halfway. Is it a Kubernetes API server?`);
  }
}
