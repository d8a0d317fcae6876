/** The label and field selectors of a request. */
import { quote } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import { matchesSelector, parseSelector } from "@kubewright/meta-v1";
import type { ApiObject } from "../object.js";
import type { Resource } from "../resources/resource.js";
import { StatusError } from "../status.js";

export type Selection = (object: ApiObject) => boolean;

/** Undefined if everything is selected. */
export function selectionOf(resource: Resource, labels: string, fields: string): Selection | undefined {
  const tests = (fields.match(/(?:\\.|[^,])+/g) ?? []).map((term) => fieldTest(resource, term));
  if (labels !== "") tests.push(labelTest(labels));
  return tests.length === 0 ? undefined : (object) => tests.every((test) => test(object));
}

function labelTest(text: string): Selection {
  try {
    const selector = parseSelector(text);
    return ({ metadata }) => matchesSelector(selector, metadata.labels);
  } catch (error) {
    throw error instanceof SyntaxError ? new StatusError(400, `labelSelector: ${error.message}`) : error;
  }
}

function fieldTest({ kind, selectable }: Resource, term: string): Selection {
  const [, field = "", operator, escaped = ""] = /^(.*?)(!=|==?)(.*)$/s.exec(term) ?? [];
  if (!operator) throw new StatusError(400, `fieldSelector: ${quote(term)} must be field=value or field!=value`);
  const fields: Resource["selectable"] = { "metadata.name": "", "metadata.namespace": "", ...selectable };
  if (!Object.hasOwn(fields, field)) {
    const known = Object.keys(fields).join(", ");
    throw new StatusError(400, `fieldSelector: a ${kind.kind} is not selected by ${quote(field)}, only by ${known}`);
  }
  const source = fields[field];
  const path = field.split(".");
  const read = typeof source === "function" ? source : (object: ApiObject) => valueAt(object, path) ?? source;
  const wanted = escaped.replace(/\\(.)/g, "$1");
  return (object) => (String(read(object) ?? "") === wanted) === (operator !== "!=");
}
