import { isObject } from "@kubewright/core-utils/rules";
import type { Status } from "@kubewright/meta-v1";
import type { Credential } from "../auth/credential.js";

export const HIDDEN = "(hidden)";

/** Shorter values would match ordinary words. Where the server quotes one, a pattern below still catches it. */
const SHORTEST_HIDDEN = 5;

/** A refused patch is quoted back as the whole patched object, with values that the caller never sent. */
const QUOTED_OBJECT = /(Invalid value: )"(?:\{|\[|map\[)(?:[^"\\]|\\.)*"/g;

/** Where the server's decoders quote the value that they could not use. */
const QUOTED_VALUE = /(, got |cannot unmarshal number ).*/g;

/** Takes credentials and, for a Secret, its values out of text from the server or the network. */
export class Redactor {
  readonly #credential: Credential;
  readonly #secret: { readonly body: unknown } | undefined;

  /** `secret` is given when the request is about a Secret. */
  constructor(credential: Credential, secret: { readonly body: unknown } | undefined) {
    this.#credential = credential;
    this.#secret = secret;
  }

  text(text: string): string {
    const token = this.#credential.authorization?.replace(/^\S+ /, "") ?? "";
    const values = [token, ...secretValues(this.#secret?.body).flatMap(spellings)]
      .filter((value) => value.length >= SHORTEST_HIDDEN)
      .sort((a, b) => b.length - a.length);
    const unquoted = this.#secret
      ? text.replace(QUOTED_OBJECT, `$1${HIDDEN}`).replace(QUOTED_VALUE, `$1${HIDDEN}`)
      : text;
    return values.reduce((result, value) => result.replaceAll(value, HIDDEN), unquoted);
  }

  status(status: Status): Status {
    const causes = status.details?.causes?.map((cause) => ({ ...cause, message: this.text(cause.message ?? "") }));
    return {
      ...status,
      message: this.text(status.message ?? ""),
      ...(causes && { details: { ...status.details, causes } }),
    };
  }
}

/** The values in a Secret, or in any kind of patch to one. */
function secretValues(body: unknown): string[] {
  if (Array.isArray(body)) return body.flatMap((operation) => leaves(operation?.value));
  return isObject(body) ? [...leaves(body.data), ...leaves(body.stringData)] : [];
}

function leaves(value: unknown): string[] {
  if (value === null || value === undefined) return [];
  return typeof value === "object" ? Object.values(value).flatMap(leaves) : [String(value)];
}

/** A webhook or a policy may quote a value encoded, decoded or escaped. */
function spellings(value: string): string[] {
  const plain = [value, Buffer.from(value, "base64").toString()];
  return [Buffer.from(value).toString("base64"), ...plain, ...plain.map((text) => JSON.stringify(text).slice(1, -1))];
}
