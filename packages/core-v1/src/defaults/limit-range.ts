import { copyOf, type Defaults } from "@kubewright/core-utils/rules";
import type { LimitRange } from "../generated/types.js";
import { defaultResourceList, type ResourceList } from "./resource-list.js";

function filledFrom(list: ResourceList | undefined, fallback: ResourceList): ResourceList {
  if (!list) return copyOf(fallback);
  for (const name in fallback) list[name] ??= fallback[name] ?? 0;
  return list;
}

export const defaultLimitRange: Defaults<LimitRange> = ({ spec }) => {
  for (const item of spec?.limits ?? []) {
    if (item.type === "Container") {
      if (item.max) item.default = filledFrom(item.default, item.max);
      if (item.default) item.defaultRequest = filledFrom(item.defaultRequest, item.default);
      if (item.min) item.defaultRequest = filledFrom(item.defaultRequest, item.min);
    }
    for (const list of [item.max, item.min, item.default, item.defaultRequest, item.maxLimitRequestRatio]) {
      defaultResourceList(list);
    }
  }
};
