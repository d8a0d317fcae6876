/** How much of a shared device's capacity one request can take. */
import { addQuantities, compareQuantities, roundQuantityUp } from "@kubewright/core-utils";
import {
  all,
  type Check,
  each,
  fields,
  firstOf,
  forbidden,
  isEmpty,
  must,
  present,
  type Rule,
  repeats,
} from "@kubewright/core-utils/rules";
import type { CapacityRequestPolicy, CapacityRequestPolicyRange, DeviceCapacity } from "../generated/types.js";
import { limited } from "./lists.js";

type Amount = string | number;

const exceeds = (a: Amount, b: Amount): boolean => compareQuantities(a, b) > 0;

/** The server counts steps, and tells values apart, in whole units. */
const units = (amount: Amount): bigint => roundQuantityUp(amount, 1).nanos;

const within = (total: Amount): Check<Amount> =>
  must((amount) => !exceeds(amount, total), `must be at most the capacity, ${total}`);

function validValues(total: Amount, preset: Amount): Check<readonly Amount[]> {
  return all(
    limited(
      10,
      all(
        each(within(total)),
        repeats(units, (at) => at.duplicate()),
      ),
    ),
    (values, at) => {
      for (const [index, value] of values.entries()) {
        if (exceeds(values[index - 1] ?? value, value))
          at.index(index).invalid("must not be below the value before it");
      }
    },
    must(
      (values) => values.some((value) => compareQuantities(value, preset) === 0),
      `must include the default, ${preset}`,
    ),
  );
}

function steps(total: Amount, preset: Amount): Rule<CapacityRequestPolicyRange> {
  return ({ min = 0, max, step }, at) => {
    if (step === undefined) return;
    const place = at.field("step");
    if (compareQuantities(addQuantities(min, step), total) > 0)
      place.invalid(`added to min, must be at most the capacity, ${total}`);
    if (units(step) === 0n) place.invalid("must be more than zero");
    else if ([preset, max ?? min].some((amount) => (units(amount) - units(min)) % units(step) !== 0n)) {
      place.invalid("must lead from min to the default, and to max, in whole steps");
    }
  };
}

function validRange(total: Amount, preset: Amount): Rule<CapacityRequestPolicyRange> {
  const bounds: Rule<CapacityRequestPolicyRange> = ({ min = 0, max }, at) => {
    if (max !== undefined && exceeds(min, max)) at.field("max").invalid(`must be at least min, ${min}`);
    if (exceeds(min, preset)) at.field("min").invalid(`must be at most the default, ${preset}`);
    if (exceeds(preset, max ?? preset)) at.field("max").invalid(`must be at least the default, ${preset}`);
  };
  return firstOf(
    fields({ min: present }),
    all(fields({ min: within(total), max: within(total) }), bounds, steps(total, preset)),
  );
}

function requestPolicy(total: Amount): Rule<CapacityRequestPolicy> {
  return (policy, at) => {
    const hasValues = !isEmpty(policy.validValues);
    if (!hasValues && !policy.validRange) return;
    if (hasValues && policy.validRange) at.forbidden("can have validValues or validRange, but not both");
    else if (policy.default === undefined) at.field("default").required("is required with validValues or validRange");
    else if (policy.validRange) validRange(total, policy.default)(policy.validRange, at.field("validRange"));
    else validValues(total, policy.default)(policy.validValues ?? [], at.field("validValues"));
  };
}

export const sharedCapacity: Rule<DeviceCapacity> = (capacity, at) => {
  if (capacity.requestPolicy) requestPolicy(capacity.value ?? 0)(capacity.requestPolicy, at.field("requestPolicy"));
};

export const exclusiveCapacity: Rule<DeviceCapacity> = fields({
  requestPolicy: forbidden("can be set only when the device has allowMultipleAllocations"),
});
