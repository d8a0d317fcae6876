import { ConfigMap } from "kubernetes-models/v1/ConfigMap";

export function isValid(object: object): boolean {
  try {
    new ConfigMap(object).validate();
    return true;
  } catch {
    return false;
  }
}
