import { byteLength } from "@kubewright/core-utils";
import {
  all,
  type Check,
  fields,
  firstOf,
  must,
  oldObject,
  present,
  type Rule,
  requiredAnd,
  since,
} from "@kubewright/core-utils/rules";
import type { DeviceClassConfiguration } from "../generated/types.js";
import { driverName } from "./names.js";

const asJson = (value: unknown): string =>
  JSON.stringify(value ?? null, (_, member: unknown) => (typeof member === "bigint" ? Number(member) : member));

/** The limit came with 1.32, so an update may keep what is stored. */
const smallEnough: Check<unknown> = since(32, (value, at) => {
  const json = asJson(value);
  if (byteLength(json) > 10 * 1024 && !asJson(oldObject(at)).includes(json)) at.tooLong(10 * 1024);
});

/** JSON that only the driver understands. */
export const driverData: Check<unknown> = firstOf(
  smallEnough,
  must((value) => typeof value === "object" && !Array.isArray(value), "must be an object"),
);

export const configuration: Rule<DeviceClassConfiguration> = fields({
  opaque: requiredAnd(fields({ driver: driverName, parameters: all(present, driverData) })),
});
