export { defaultFlowSchema } from "@kubewright/flowcontrol-v1/internal/defaults/flow-schema";
