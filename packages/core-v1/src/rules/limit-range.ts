import { compareQuantities, parseQuantity, qualifiedName } from "@kubewright/core-utils";
import {
  all,
  type Check,
  each,
  eachKey,
  eachValue,
  fields,
  forbidden,
  orEmpty,
  type Rule,
  repeats,
  when,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { LimitRange, LimitRangeItem } from "../generated/types.js";
import { containerResourceName, isHugePageResource, isNativeResource, resourceName } from "./resource-names.js";

type Bound = "min" | "max" | "default" | "defaultRequest";

const standardTypes = ["Container", "PersistentVolumeClaim", "Pod"];

const limitType: Check<string> = (type, at) => {
  if (type.includes("/")) qualifiedName(type, at);
  else if (!standardTypes.includes(type)) at.invalid(`must be one of ${standardTypes.join(", ")}, or have a domain`);
};

/** Compares, for each resource in `bound`, its amount with that in `other`. */
function compared(
  bound: Bound,
  other: Bound,
  problemOf: (order: number, name: string) => string | false,
): Rule<LimitRangeItem> {
  return (item, at) => {
    const others = item[other];
    if (!others) return;
    const check = eachValue<string | number>((amount, place, name) => {
      const limit = others[name];
      const problem = limit !== undefined && problemOf(compareQuantities(amount, limit), name);
      if (problem) place.invalid(`${problem} ${other}, which is ${place.show(limit)}`);
    });
    check(item[bound] ?? {}, at.field(bound));
  };
}

const atMost = (bound: Bound, other: Bound) => compared(bound, other, (order) => order > 0 && "must be at most");
const atLeast = (bound: Bound, other: Bound) => compared(bound, other, (order) => order < 0 && "must be at least");

const defaultsInRange: Rule<LimitRangeItem> = all(
  atLeast("default", "min"),
  atMost("default", "max"),
  atLeast("defaultRequest", "min"),
  atMost("defaultRequest", "max"),
  atMost("defaultRequest", "default"),
  compared(
    "defaultRequest",
    "default",
    (order, name) =>
      order < 0 && (!isNativeResource(name) || isHugePageResource(name)) && "cannot be overcommitted, so must equal",
  ),
);

const thousandths = (amount: string | number): number => Number(parseQuantity(amount).nanos / 1_000_000n);

const reachableRatios: Rule<LimitRangeItem> = (item, at) => {
  const check = eachValue<string | number>((ratio, place, name) => {
    if (compareQuantities(ratio, 1) < 0) return place.invalid("must be at least 1");
    const [min, max] = [item.min?.[name], item.max?.[name]];
    if (min !== undefined && max !== undefined && thousandths(ratio) / 1000 > thousandths(max) / thousandths(min)) {
      place.invalid("must be at most max divided by min");
    }
  });
  check(item.maxLimitRequestRatio ?? {}, at.field("maxLimitRequestRatio"));
};

function resourcesNamed(format: Check<string>): Rule<LimitRangeItem> {
  const names = eachKey(format);
  return all(
    fields({ min: names, max: names, maxLimitRequestRatio: names }),
    when(({ type }) => type !== "Pod", fields({ default: names, defaultRequest: names })),
  );
}

const notForPods = forbidden("must be left out when the type is Pod; set it for the type Container");

const limit: Rule<LimitRangeItem> = all(
  fields({ type: orEmpty(limitType) }),
  when(
    ({ type }) => type === "Pod" || type === "Container",
    resourcesNamed(containerResourceName),
    resourcesNamed(resourceName),
  ),
  when(({ type }) => type === "Pod", fields({ default: notForPods, defaultRequest: notForPods }), defaultsInRange),
  when(
    ({ type, min, max }) => type === "PersistentVolumeClaim" && (min?.storage ?? max?.storage) === undefined,
    (_, at) => at.called((field) => `${field}.limits`).required("needs min.storage or max.storage"),
  ),
  atMost("min", "max"),
  reachableRatios,
);

export const limitRangeRules: KindRules<LimitRange> = {
  nameOptional: true,
  stored({ spec }) {
    if (spec?.limits?.length === 0) delete spec.limits;
  },
  always: fields({
    spec: fields({
      limits: all(
        each(limit),
        repeats(
          ({ type = "" }) => type,
          (at) => at.field("type").duplicate(),
        ),
      ),
    }),
  }),
};
