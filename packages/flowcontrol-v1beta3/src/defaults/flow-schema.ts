export { defaultFlowSchema } from "@kubewright/flowcontrol-v1/shared";
