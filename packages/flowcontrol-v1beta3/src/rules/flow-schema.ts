export { flowSchemaRules } from "@kubewright/flowcontrol-v1/shared";
