export { flowSchemaRules } from "@kubewright/flowcontrol-v1/internal/rules/flow-schema";
