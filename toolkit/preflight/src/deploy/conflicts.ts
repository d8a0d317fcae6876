import type { CheckIssue } from "@kubewright/check";
import { type Path, quote } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import type { FieldConflict } from "@kubewright/merge";
import { movedTo } from "../issues.js";

/** One `name=value` between the brackets that pick a list item. The name is empty for a member of a set. */
const KEY = /([^=,[\]]*)=("(?:[^"\\]|\\.)*"|[^",\]]*)/g;
const ITEM = new RegExp(`^\\[${KEY.source}(?:,${KEY.source})*\\]`);

/** As far as `value` has a field that is spelt like `.spec.containers[name="web"].image`. A key may hold dots. */
function pathTo(value: unknown, field: string): Path {
  if (isObject(value)) {
    const leadsOn = (key: string) => field.startsWith(`.${key}`) && /^$|^[.[]/.test(field.slice(key.length + 1));
    const [key] = Object.keys(value)
      .filter(leadsOn)
      .sort((a, b) => b.length - a.length);
    return key === undefined ? [] : [key, ...pathTo(value[key], field.slice(key.length + 1))];
  }
  const step = ITEM.exec(field)?.[0];
  if (!step || !Array.isArray(value)) return [];
  // A key that the item leaves out has its default.
  const index = value.findIndex((item) =>
    [...step.matchAll(KEY)].every(([, key, json]) => (JSON.stringify(key ? item?.[key] : item) ?? json) === json),
  );
  return index < 0 ? [] : [index, ...pathTo(value[index], field.slice(step.length))];
}

export function conflictIssue(applied: object, { field, manager, subresource }: FieldConflict): CheckIssue {
  const owner = `${quote(manager)}${subresource ? `, through ${subresource},` : ""}`;
  return movedTo(pathTo(applied, field), {
    severity: "error",
    code: "apply/conflict",
    reason: "FieldValueInvalid",
    message: `the manager ${owner} has given it another value: leave it out, take that manager over, or force conflicts`,
  });
}
