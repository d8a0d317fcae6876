import { byteLength } from "@kubewright/core-utils";
import {
  all,
  type Check,
  fields,
  firstOf,
  must,
  present,
  type Rule,
  requiredAnd,
  since,
} from "@kubewright/core-utils/rules";
import type { DeviceClassConfiguration } from "../generated/types.js";
import { driverName } from "./names.js";
import { unlessClassKeeps } from "./old-class.js";

const asJson = (value: unknown): string =>
  JSON.stringify(value ?? null, (_, member: unknown) => (typeof member === "bigint" ? Number(member) : member));

const withinLimit: Check<unknown> = (value, at) => {
  if (byteLength(asJson(value)) > 10 * 1024) at.tooLong(10 * 1024);
};

const smallEnough: Check<unknown> = since(32, unlessClassKeeps("config", withinLimit));

/** JSON that only the driver understands. */
export const driverData: Check<unknown> = firstOf(
  smallEnough,
  must((value) => typeof value === "object" && !Array.isArray(value), "must be an object"),
);

export const configuration: Rule<DeviceClassConfiguration> = fields({
  opaque: requiredAnd(fields({ driver: driverName, parameters: all(present, driverData) })),
});
