import { base64Length, byteLength, configKey } from "@kubewright/core-utils";
import { all, eachKey, fields, type Rule } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { ConfigMap } from "../generated/types.js";
import { checkSize, frozenWhenImmutable, sizeOf } from "./stored-data.js";

const keysDiffer: Rule<ConfigMap> = ({ data = {}, binaryData }, at) => {
  for (const key in binaryData) {
    if (Object.hasOwn(data, key)) at.field("data").entry(key).asKey().invalid("can be in data or binaryData, not both");
  }
};

const totalSize: Rule<ConfigMap> = (configMap, at) => {
  const text = at.separately(() => sizeOf(configMap.data, byteLength));
  const binary = at.separately(() => sizeOf(configMap.binaryData, base64Length));
  checkSize(text + binary, at.inside(text < binary ? "binaryData" : "data").called("[]"));
};

export const configMapRules: KindRules<ConfigMap> = {
  always: all(fields({ data: eachKey(configKey), binaryData: eachKey(configKey) }), keysDiffer, totalSize),
  update: frozenWhenImmutable("data", "binaryData"),
};
