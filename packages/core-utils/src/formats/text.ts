import { dns1035Label, type TextFormat, textFormat } from "./names.js";

// Unlike `trim`, this takes U+0085 and leaves U+FEFF.
const space = /\p{White_Space}/u;

/** Removes white space from both ends, as the server does. */
export function trimSpace(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && space.test(text.charAt(start))) start++;
  while (end > start && space.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** The name of a kind, such as `CronJob`. */
export const kindName: TextFormat = /* @__PURE__ */ textFormat((text) =>
  dns1035Label.test(text.replaceAll("\u0130", "i").toLowerCase())
    ? undefined
    : 'must be at most 63 letters, digits and "-", with a letter first and a letter or digit last',
);
