import { base64Length, byteLength, configKey, decodeBase64Text, encodeBase64 } from "@kubewright/core-utils";
import {
  all,
  allChanges,
  type Check,
  changes,
  type Draft,
  ifKnown,
  immutable,
  type Place,
  type Rule,
  type UpdateRule,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { keysFromText } from "../defaults/secret.js";
import type { Secret } from "../generated/types.js";
import { addsEmptyMap, checkSize, frozenWhenImmutable, sizeOf } from "./stored-data.js";

type Decoded = Draft<Secret>;

// Defaults move stringData into data. A patch gets no defaults, so the rules look in both.
function isText(secret: Decoded, key: string, at: Place): boolean {
  return at.separately(() => Object.hasOwn(secret.stringData ?? {}, key));
}

/** An entry's value, as base64. */
function encodedValue(secret: Decoded, key: string, at: Place): string | undefined {
  const value = isText(secret, key, at) ? undefined : secret.data?.[key];
  if (value !== undefined) return value;
  const text = secret.stringData?.[key];
  return text && encodeBase64(text);
}

/** Where the user wrote an entry, or would write it. The server always names `data`. */
function entryAt(secret: Decoded, key: string, at: Place): Place {
  const moved = keysFromText.get(secret);
  const inText = moved ? moved.has(key) || !Object.hasOwn(secret.data ?? {}, key) : isText(secret, key, at);
  return (inText ? at.field("stringData").called("data") : at.field("data")).entry(key).sensitive();
}

/** An unquoted comma cuts a value, and the rest becomes a key with no value. Such a key is told by its position alone. */
function keyNames(map: "data" | "stringData"): Rule<Secret> {
  return (secret, at) => {
    const moved = keysFromText.get(secret);
    const entries = moved ? secret.data : secret[map];
    const keys = moved && map === "stringData" ? [...moved] : Object.keys(entries ?? {});
    for (const [index, key] of keys.entries()) {
      const problem = configKey.problem(key);
      if (!problem || (map === "data" && moved?.has(key))) continue;
      if (!ifKnown(at, () => entries?.[key] === "")) entryAt(secret, key, at).asKey().invalid(`the key ${problem}`);
      else {
        const hint = "it has no value, so it may be the rest of a value that needs quotes";
        at.field(map)
          .called("data")
          .invalid(`key number ${index + 1} ${problem}; ${hint}`);
      }
    }
  };
}

const totalSize: Rule<Secret> = (secret, at) => {
  const encoded = at.separately(() => sizeOf(secret.data, base64Length));
  const text = at.separately(() => sizeOf(secret.stringData, byteLength));
  // In a patch the two maps may share keys, so only the larger is sure to count.
  const inText = text > encoded || keysFromText.has(secret);
  checkSize(Math.max(encoded, text), at.field(inText ? "stringData" : "data").called("data"));
};

function holds(key: string, content?: Check<string>): Rule<Secret> {
  return (secret, at) => {
    const value = encodedValue(secret, key, at);
    if (value === undefined) entryAt(secret, key, at).required(`is required in a Secret of the type ${secret.type}`);
    else content?.(value, entryAt(secret, key, at));
  };
}

function refuseOverflow(_key: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) throw new RangeError("the number is too large");
  return value;
}

function isJsonObject(base64: string): boolean {
  // The server cannot read JSON after a byte order mark, which decoding as text would drop.
  if (base64.startsWith("77u/")) return false;
  try {
    const content: unknown = JSON.parse(decodeBase64Text(base64), refuseOverflow);
    return typeof content === "object" && !Array.isArray(content);
  } catch {
    return false;
  }
}

const jsonObject: Check<string> = (base64, at) => {
  if (!isJsonObject(base64)) at.invalid("must hold a JSON object: as base64 in data, or as text in stringData");
};

const nonEmpty: Check<string> = (base64, at) => {
  if (base64Length(base64) === 0) at.required("must not be empty");
};

const userOrPassword: Rule<Secret> = (secret, at) => {
  if ((encodedValue(secret, "username", at) ?? encodedValue(secret, "password", at)) !== undefined) return;
  entryAt(secret, "username", at).required("is required for basic authentication, unless there is a password");
  entryAt(secret, "password", at).required("is required for basic authentication, unless there is a username");
};

const namesAccount: Rule<Secret> = ({ metadata }, at) => {
  const key = "kubernetes.io/service-account.name";
  if (metadata?.annotations?.[key]) return;
  at.field("metadata", "annotations").entry(key).required("must name the ServiceAccount that the token is for");
};

const byType: ReadonlyMap<string | undefined, Rule<Secret>> = new Map([
  ["kubernetes.io/basic-auth", userOrPassword],
  ["kubernetes.io/dockercfg", holds(".dockercfg", jsonObject)],
  ["kubernetes.io/dockerconfigjson", holds(".dockerconfigjson", jsonObject)],
  ["kubernetes.io/service-account-token", namesAccount],
  ["kubernetes.io/ssh-auth", holds("ssh-privatekey", nonEmpty)],
  ["kubernetes.io/tls", all<Decoded>(holds("tls.crt"), holds("tls.key"))],
]);

const fitsType: Rule<Secret> = (secret, at) => byType.get(secret.type)?.(secret, at);

const frozen = frozenWhenImmutable("data");

const keepsData: UpdateRule<Secret> = (after, before, at) => {
  // Reading stringData suspends the rule while it is not known, as it may yet fill data.
  if (after.stringData !== undefined) return;
  frozen(after, before, at);
  if (before.immutable && !keysFromText.has(after) && addsEmptyMap(after.data, before.data, at)) {
    at.field("data").forbidden("must be left out, as it is in the immutable Secret on the server");
  }
};

export const secretRules: KindRules<Secret> = {
  secretFields: ["data", "stringData"],
  always: all(keyNames("data"), keyNames("stringData"), totalSize, fitsType),
  update: allChanges(changes<Decoded>({ type: immutable }), keepsData),
};
