/** What is compared of an answer: all but the wording of messages, and an order that depends on the time. */
import { isDeepStrictEqual } from "node:util";
import { isObject } from "@kubewright/core-utils/rules";
import { childrenOf, formatPath, itemsAt, type Json, type JsonObject, type Path, valueAt, withValue } from "../json.js";
import { mapJson } from "./map-json.js";
import { isServers } from "./stand-ins.js";

export function comparable(answer: JsonObject): JsonObject {
  if (answer.kind === "Status" && answer.status === "Failure") return refusal(answer);
  // The two servers know their administrators by other ids.
  const anonymous =
    answer.kind === "CertificateSigningRequest" ? withValue(answer, ["spec", "uid"], undefined) : answer;
  return mapJson(anonymous, (value, path) => {
    if (path.at(-2) === "conditions" && isObject(value) && isServers(value as JsonObject)) {
      return withValue(value as JsonObject, ["message"], undefined);
    }
    if (answer.kind === "CertificateSigningRequestList" && path.length === 3 && path[2] === "spec") {
      return withValue(value as JsonObject, ["uid"], undefined);
    }
    // Several controllers race to write these.
    if (answer.kind === "CustomResourceDefinition" && path.at(-1) === "conditions" && Array.isArray(value)) {
      return value.toSorted((a, b) => String(valueAt(a, ["type"])).localeCompare(String(valueAt(b, ["type"]))));
    }
    if (path.at(-1) !== "managedFields" || !Array.isArray(value)) return value;
    const identity = (entry: Json) =>
      ["manager", "operation", "apiVersion", "subresource"].map((key) => valueAt(entry, [key])).join(" ");
    return value.toSorted((a, b) => identity(a).localeCompare(identity(b)));
  }) as JsonObject;
}

/** A real server gives most of its internal errors no reason. */
function refusal(status: JsonObject): JsonObject {
  if (status.code === 500) return {};
  // One cause only notes that CEL rules were left unchecked.
  const faults = itemsAt(status, ["details", "causes"]).filter(
    (cause) => !String(valueAt(cause, ["message"])).includes("rules were not checked"),
  );
  const causes = faults.map((cause) => {
    const { reason, field = "", message } = cause as Record<string, string>;
    return `${reason} ${field}${reason === "FieldManagerConflict" ? ` ${message?.replace(/ at \S+$/, "")}` : ""}`;
  });
  return { reason: status.reason ?? null, causes: [...new Set(causes)].sort() };
}

/** One line for each place where the two differ. */
export function differences(server: Json | undefined, sandbox: Json | undefined, path: Path = []): string[] {
  if (isDeepStrictEqual(server, sandbox)) return [];
  const areLists = Array.isArray(server) && Array.isArray(sandbox) && server.length === sandbox.length;
  if (areLists || (isObject(server) && isObject(sandbox))) {
    const keys = new Set([...childrenOf(server), ...childrenOf(sandbox)].map(([key]) => key));
    return [...keys].flatMap((key) => differences(valueAt(server, [key]), valueAt(sandbox, [key]), [...path, key]));
  }
  const show = (value: Json | undefined) => (value === undefined ? "(absent)" : JSON.stringify(value));
  return [`${formatPath(path)}: the server has ${show(server)}, the sandbox ${show(sandbox)}`];
}
