/** This version and v1alpha3 write the fields of `exactly` in the request itself. */
import {
  all,
  type Draft,
  fields,
  ifAbsent,
  must,
  type Place,
  placed,
  positive,
  type Rule,
  setFields,
  since,
  until,
  when,
} from "@kubewright/core-utils/rules";
import { allocationMode, alternatives, exactRequest, hasAlternatives, shortName } from "@kubewright/resource-v1/shared";
import type { DeviceRequest } from "../generated/types.js";

const exactFields = [
  "deviceClassName",
  "selectors",
  "allocationMode",
  "count",
  "adminAccess",
  "tolerations",
  "capacity",
] as const;

const isExact = (request: Draft<DeviceRequest>, at: Place): boolean => setFields(request, exactFields, at).length > 0;

/** A request without a class gets no defaults, so the server also misses what they would have set. */
const undefaulted: Rule<DeviceRequest> = when(
  ({ deviceClassName }) => deviceClassName === undefined,
  all(
    fields({ allocationMode: ifAbsent((at) => allocationMode("", at)) }),
    when((value) => value.allocationMode === "ExactCount", fields({ count: ifAbsent((at) => positive(0, at)) })),
  ),
);

/** From 1.33 on, the server names the fields as v1 does. */
const exactOrAlternatives: Rule<DeviceRequest> = all(
  must(
    (value, at) => !isExact(value, at) || !hasAlternatives(value),
    "cannot have firstAvailable together with the fields of a single request",
  ),
  when(
    (value, at) => !isExact(value, at) && !hasAlternatives(value) && value.deviceClassName === undefined,
    (_, at) => at.required("needs deviceClassName or firstAvailable"),
  ),
  when(
    isExact,
    placed((at) => at.called((field) => `${field}.exactly`), all(exactRequest, undefaulted)),
  ),
  fields({ firstAvailable: alternatives }),
);

export const request: Rule<DeviceRequest> = all(
  fields({ name: shortName }),
  until(32, exactRequest),
  since(33, exactOrAlternatives),
);
