/** What the two kinds of class say to a driver. */
import { byteLength, qualifiedName } from "@kubewright/core-utils";
import { type Check, requiredAnd } from "@kubewright/core-utils/rules";

const mostParameters = 512;
const mostBytes = 256 * 1024;

export const provisioner: Check<string> = requiredAnd((name, at) => qualifiedName(name.toLowerCase(), at));

export const parameters: Check<Readonly<Record<string, string>>> = (map, at) => {
  const keys = Object.keys(map);
  if (keys.length > mostParameters) {
    at.report("FieldValueTooLong", `must have at most ${mostParameters} entries, not ${keys.length}`);
    return;
  }
  if (keys.includes("")) at.inside("").asKey().invalid("a key must not be empty");
  const size = at.separately(() => keys.reduce((sum, key) => sum + byteLength(key) + byteLength(map[key] ?? ""), 0));
  if (size > mostBytes)
    at.report("FieldValueTooLong", `must be at most ${mostBytes} bytes in all, keys included, not ${size}`);
};
