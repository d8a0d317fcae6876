import { dnsLabel, pathSegment } from "@kubewright/core-utils";
import {
  all,
  atMostOneOf,
  fields,
  must,
  oneOf,
  orEmpty,
  positive,
  positiveQuantity,
  type Rule,
  required,
  requiredAnd,
  setFields,
} from "@kubewright/core-utils/rules";
import { containerResourceName } from "@kubewright/core-v1/shared/nodes";
import type { MetricIdentifier, MetricSpec, MetricTarget } from "../generated/types.js";
import { describedObject } from "./object-reference.js";

type Amount = "value" | "averageValue" | "averageUtilization";

const targetTypes = ["Utilization", "Value", "AverageValue"];

const target: Rule<MetricTarget> = fields({
  type: all(required, orEmpty(must((type) => targetTypes.includes(type), `must be one of ${targetTypes.join(", ")}`))),
  value: positiveQuantity,
  averageValue: positiveQuantity,
  averageUtilization: positive,
});

/** A target that has one of the amounts. When it has none, the server names the first. */
function targetWith(first: Amount, ...others: Amount[]): Rule<MetricTarget> {
  return all(target, (value, at) => {
    if ([first, ...others].some((name) => value[name] !== undefined)) return;
    at.field(first).required(others.length > 0 ? `is required, unless ${others.join(" or ")} is set` : undefined);
  });
}

const resourceTarget: Rule<MetricTarget> = all(
  targetWith("averageUtilization", "averageValue"),
  atMostOneOf("averageUtilization", "averageValue"),
);

const metric: Rule<MetricIdentifier> = fields({ name: requiredAnd(pathSegment) });

const sourceFields = ["object", "external", "pods", "resource", "containerResource"] as const;
type Source = (typeof sourceFields)[number];

const sources: { [Name in Source]: Rule<Pick<MetricSpec, Name>> } = {
  object: fields({ object: fields({ describedObject, metric, target: targetWith("averageValue", "value") }) }),
  external: fields({
    external: fields({
      metric,
      target: all(targetWith("averageValue", "value"), atMostOneOf("averageValue", "value")),
    }),
  }),
  pods: fields({ pods: fields({ metric, target: targetWith("averageValue") }) }),
  resource: fields({ resource: fields({ name: required, target: resourceTarget }) }),
  containerResource: fields({
    containerResource: fields({
      name: requiredAnd(containerResourceName),
      container: requiredAnd(dnsLabel),
      target: resourceTarget,
    }),
  }),
};

const typeOf = (source: Source): string => source.charAt(0).toUpperCase() + source.slice(1);

/** The server looks inside the first source alone. */
const firstSource: Rule<MetricSpec> = (value, at) => {
  const [first] = setFields(value, sourceFields, at);
  if (first) sources[first](value, at);
};

const sourceFitsType: Rule<MetricSpec> = (value, at) => {
  const wanted = sourceFields.find((source) => typeOf(source) === value.type);
  const set = setFields(value, sourceFields, at);
  for (const source of set.length > 1 ? set : []) {
    if (source !== wanted) at.field(source).forbidden(`can be set only when type is ${typeOf(source)}`);
  }
  if (wanted && !value[wanted]) at.field(wanted).required(`is required when type is ${value.type}`);
};

export const metricSpec: Rule<MetricSpec> = all(
  fields({ type: all(required, orEmpty(oneOf(...sourceFields.map(typeOf)))) }),
  firstSource,
  sourceFitsType,
);
