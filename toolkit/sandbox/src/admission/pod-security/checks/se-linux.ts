import { type Check, inPodAndContainers, reportWhere } from "../check.js";

const TYPES = ["container_t", "container_init_t", "container_kvm_t"];

/** 1.31 adds the type container_engine_t. */
export const seLinux: Check = (review) => {
  const types = review.version >= 31 ? [...TYPES, "container_engine_t"] : TYPES;
  const settings = inPodAndContainers(review, "seLinuxOptions");
  const message = `must be left out, or be one of ${types.join(", ")}`;
  return [
    ...reportWhere(settings, (options) => options?.type && !types.includes(options.type), message, "type"),
    ...reportWhere(settings, (options) => options?.user, "must be left out", "user"),
    ...reportWhere(settings, (options) => options?.role, "must be left out", "role"),
  ];
};
