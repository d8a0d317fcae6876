import { changeForbidden, changes, fields, requiredAnd } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { VolumeAttributesClass } from "../generated/types.js";
import { parameters, provisioner } from "./provisioning.js";

const fixed = changeForbidden("is immutable: create a new class, and move the claims to it");

/** For every version of the kind. */
export const volumeAttributesClassRules: KindRules<Omit<VolumeAttributesClass, "apiVersion">> = {
  always: fields({ driverName: provisioner, parameters: requiredAnd(parameters) }),
  update: changes({ driverName: fixed, parameters: fixed }),
};
