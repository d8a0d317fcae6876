import { InvalidError } from "./errors.js";
import type { ApiRequest } from "./http/session.js";
import { isSecret, type Resource } from "./resource.js";
import { whyUnaddressable } from "./subresource-kinds.js";

/** A kind's objects in one namespace, or in all. */
export interface Collection {
  readonly resource: Resource;
  readonly namespace: string | undefined;
}

/** One object. */
export interface Address extends Collection {
  readonly name: string;
}

export function groupVersionPath(apiVersion: string): string {
  const parts = apiVersion.split("/");
  if (parts.length > 2) throw refusal(["apiVersion"], `${JSON.stringify(apiVersion)} has more than one "/"`);
  return `${parts.length === 1 ? "/api" : "/apis"}/${parts.map((part) => segment(part, "apiVersion")).join("/")}`;
}

/** The part of a request that says what it is about. */
export function at(target: Collection | Address, subresource?: string): Pick<ApiRequest, "path" | "aboutSecret"> {
  const { resource, namespace } = target;
  const obstacle = whyUnaddressable(resource);
  if (obstacle) throw refusal(["kind"], obstacle);
  const parts = [groupVersionPath(resource.apiVersion)];
  if (namespace !== undefined) parts.push("namespaces", segment(namespace, "metadata", "namespace"));
  parts.push(segment(resource.plural, "kind"));
  if ("name" in target) parts.push(segment(target.name, "metadata", "name"));
  if (subresource !== undefined) parts.push(segment(subresource, "subresource"));
  return { path: parts.join("/"), aboutSecret: isSecret(resource) };
}

/** `Deployment shop/web`, for messages. */
export function describe({ resource, namespace, name }: Collection & { name?: string | undefined }): string {
  return `${resource.kind} ${[namespace, name].filter(Boolean).join("/")}`.trim();
}

export function isAddressable({ name, namespace }: Address): boolean {
  return isSegment(name) && (namespace === undefined || isSegment(namespace));
}

/** The server unescapes a path before it routes it, so other texts would reach another object, or all of them. */
function isSegment(text: unknown): boolean {
  return typeof text === "string" && !/^\.{0,2}$|[/%\p{Surrogate}]/u.test(text);
}

function segment(text: unknown, ...path: string[]): string {
  if (typeof text !== "string" || text === "")
    throw refusal(path, "a non-empty string is required", "FieldValueRequired");
  if (!isSegment(text)) {
    throw refusal(
      path,
      `${JSON.stringify(text)} cannot be part of a URL: it may not be "." or "..", nor hold "/" or "%"`,
    );
  }
  return encodeURIComponent(text);
}

export function refusal(
  path: string[],
  message: string,
  reason: "FieldValueInvalid" | "FieldValueRequired" = "FieldValueInvalid",
): InvalidError {
  const field = path.join(".");
  return new InvalidError(`${field}: ${message}`, [{ severity: "error", field, reason, message, path }]);
}
