export { defaultResourceSlice } from "@kubewright/resource-v1beta1/internal/defaults/resource-slice";
