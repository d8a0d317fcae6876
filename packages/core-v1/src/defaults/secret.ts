import { encodeBase64 } from "@kubewright/core-utils";
import type { Defaults, Draft } from "@kubewright/core-utils/rules";
import type { Secret } from "../generated/types.js";

/** By Secret, the keys of `data` that the user wrote in `stringData`. */
export const keysFromText: WeakMap<Draft<Secret>, ReadonlySet<string>> = new WeakMap();

export const defaultSecret: Defaults<Secret> = (secret) => {
  secret.type ??= "Opaque";

  // The server stores stringData in data, over any entry with the same key.
  const { stringData } = secret;
  if (!stringData) return;
  const keys = Object.keys(stringData);
  secret.data ??= stringData;
  for (const key of keys) secret.data[key] = encodeBase64(stringData[key] ?? "");
  keysFromText.set(secret, new Set(keys));
  delete secret.stringData;
};
