export { defaultResourceSlice } from "@kubewright/resource-v1beta1/shared";
