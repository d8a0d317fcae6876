import { each, fields, must } from "@kubewright/core-utils/rules";
import { isExtendedResource } from "@kubewright/core-v1/shared/nodes";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { DeviceClass } from "../generated/types.js";
import { configuration } from "./configuration.js";
import { limited } from "./lists.js";
import { selectors } from "./selectors.js";

export const deviceClassRules: KindRules<Omit<DeviceClass, "apiVersion">> = {
  setsGeneration: true,
  always: fields({
    spec: fields({
      selectors,
      config: limited(32, each(configuration)),
      extendedResourceName: must(
        isExtendedResource,
        "must have a domain outside kubernetes.io, as example.com/gpu does",
      ),
    }),
  }),
};
