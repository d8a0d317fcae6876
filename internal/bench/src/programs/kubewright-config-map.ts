import { ConfigMap } from "@kubewright/core-v1";

export function isValid(object: object): boolean {
  return ConfigMap.validate(object).valid;
}
