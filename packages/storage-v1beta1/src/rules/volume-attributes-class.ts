export { volumeAttributesClassRules } from "@kubewright/storage-v1/internal/rules/volume-attributes-class";
