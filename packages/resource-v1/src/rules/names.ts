import { dnsLabel, dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  type Check,
  eachKey,
  eachValue,
  maxBytes,
  must,
  orEmpty,
  type Place,
  requiredAnd,
  unindexed,
} from "@kubewright/core-utils/rules";
import { csiDriverName } from "@kubewright/core-v1/shared/nodes";

export const driverName: Check<string> = csiDriverName;

export const poolName: Check<string> = requiredAnd(
  maxBytes(253),
  must(
    (name) => name.split("/").every(dnsSubdomain.test),
    'must be lower-case DNS names, joined by "/" if there are several',
  ),
);

/** The name of a device, a request or a counter. */
export const shortName: Check<string> = orEmpty(dnsLabel);

const identifier: Check<string> = all(maxBytes(32), (text, at) => {
  if (/^[A-Za-z_]\w*$/.test(text)) return;
  const reason = at.release <= 33 ? "FieldValueTypeInvalid" : "FieldValueInvalid";
  at.report(reason, 'the name must be letters, digits and "_", and not begin with a digit');
});

/** The name of an attribute or capacity: `model` or `example.com/model`. The server passes over one with more slashes. */
export const attributeName: Check<string> = (name, at) => {
  const parts = name.split("/");
  if (parts.length > 2) return;
  for (const [index, part] of parts.entries()) {
    if (part === "") at.required("needs a name such as model, or a domain and a name such as example.com/model");
    else (index === parts.length - 1 ? identifier : driverName)(part, at);
  }
};

export const attributeNameWithDomain: Check<string> = all(attributeName, (name, at) => {
  if (name.includes("/") || (name === "" && at.release > 31)) return;
  const message = "must have a domain, as example.com/model does";
  if (at.release <= 31) at.called((field) => `${field}.domain`).required(message);
  else at.invalid(message);
});

/** The place of a map's entry. In its name for it, the server cuts the middle out of a key longer than `longest`. */
export function atEntry(longest: number): (at: Place, key: string) => Place {
  return (at, key) => {
    if (key.length <= longest || at.release <= 31) return at.entry(key);
    const kept = (longest - 3) / 2;
    return at
      .inside(key)
      .called((field) => `${field}[${key.slice(0, Math.ceil(kept))}...${key.slice(-Math.floor(kept))}]`);
  };
}

/** Checks the keys and values of a map. Some releases name the map for a bad key, and others the entry. */
export function namedEntries<Item>(
  longest: number,
  key: Check<string>,
  value?: NoInfer<Check<Item>>,
): Check<Readonly<Record<string, Item>>> {
  const entry = atEntry(longest);
  const keys = eachKey(key, (at, name) =>
    at.release <= 31 || at.release >= 36 ? unindexed(at, name) : entry(at, name),
  );
  return value ? all(keys, eachValue<Item>(value, entry)) : keys;
}
