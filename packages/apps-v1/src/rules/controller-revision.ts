import { all, type Check, changes, fields, immutable, nonNegative, present } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { ControllerRevision } from "../generated/types.js";

const jsonObject: Check<unknown> = (data, at) => {
  if (typeof data !== "object" || Array.isArray(data)) at.required("must be an object");
};

export const controllerRevisionRules: KindRules<ControllerRevision> = {
  always: fields({ revision: nonNegative }),
  create: fields({ data: all(present, jsonObject) }),
  update: changes({ data: immutable }),
};
