import { quote, UNKNOWN } from "@kubewright/core-utils";
import { type LabelSelector, matchesSelector } from "@kubewright/meta-v1";
import { type Cursor, holdsUnknown } from "./cursor.js";

type Requirement = NonNullable<LabelSelector["matchExpressions"]>[number];

/** A label selector, all of it as requirements. With none, it selects everything. */
export type Selector = readonly Requirement[];

export type Labels = ReadonlyMap<string, string | typeof UNKNOWN>;

const OPERATORS: readonly unknown[] = ["In", "NotIn", "Exists", "DoesNotExist"];

/** A map of labels that must all be there. Undefined if it is not wholly known. */
function selectorOfMap(labels: Cursor): Selector | undefined {
  const pairs = labels.keys?.map((key) => ({ key, value: labels.at(key).textOr("") }));
  if (!pairs || pairs.some(({ value }) => value === undefined)) return undefined;
  return pairs.map(({ key, value = "" }) => ({ key, operator: "In", values: [value] }));
}

/** A `LabelSelector`. Undefined if it is absent, malformed or not wholly known. */
export function selectorOf(selector: Cursor): Selector | undefined {
  const labels = selectorOfMap(selector.at("matchLabels"));
  if (!selector.isSet || !labels || holdsUnknown(selector.value)) return undefined;
  const expressions = selector.at("matchExpressions").items.map((item) => ({
    key: item.at("key").text,
    operator: item.at("operator").text,
    values: item.at("values").items.map((value) => value.text ?? ""),
  }));
  const isSound = expressions.every(({ key, operator }) => key && OPERATORS.includes(operator));
  return isSound ? [...labels, ...(expressions as Requirement[])] : undefined;
}

/** Whether labels meet a requirement; undefined if that hangs on a value that is not known. */
export function meets(requirement: Requirement, labels: Labels): boolean | undefined {
  const value = labels.get(requirement.key);
  if (value === UNKNOWN && requirement.operator.endsWith("In")) return undefined;
  const label = value === undefined ? {} : { [requirement.key]: value === UNKNOWN ? "" : value };
  return matchesSelector({ matchExpressions: [requirement] }, label);
}

/** The one value that a requirement asks for, if it is of that sort. */
export function soleValue({ operator, values }: Requirement): string | undefined {
  return operator === "In" && values?.length === 1 ? values[0] : undefined;
}

/** A label as it appears in a message. */
export function describeLabel(key: string, value: string): string {
  return quote(`${key}=${value}`);
}

/** Undefined if the Service selects no Pods by design, or its selector is not wholly known. */
export function serviceSelectorOf(spec: Cursor): Selector | undefined {
  const selector = spec.at("type").mayBe("ExternalName") ? undefined : selectorOfMap(spec.at("selector"));
  return selector?.length ? selector : undefined;
}
