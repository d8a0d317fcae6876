export { volumeAttributesClassRules } from "@kubewright/storage-v1/shared";
