// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Flux's variables
import { expect, it } from "vitest";
import { substitute } from "../src/flux/substitute.js";

const values = new Map(Object.entries({ PORT: "80", EMPTY: "", QUOTED: '"1"', YES: "yes", SECRET: undefined }));

it.each([
  ["${PORT}", 80],
  ["x${PORT}", "x80"],
  ["${PORT}\n", "80\n"],
  ['"${PORT}"', '"80"'],
  ["${QUOTED}", "1"],
  ["${YES}", true],
  ["${UNSET}", null],
  ["${UNSET:-a b}", "a b"],
  ["${EMPTY:=d}", "d"],
  ["$${PORT}", "${PORT}"],
  ["$$x $PORT", "$x $PORT"],
])("makes of %j what flux build does", (text, value) => {
  expect(substitute({ text }, { values, isComplete: true })).toEqual({ text: value });
});

it("leaves a variable whose value is not known, default and all", () => {
  const object = { secret: "${SECRET:=a}", other: "${OTHER:=a}" };
  expect(substitute(object, { values, isComplete: true })).toEqual({ ...object, other: "a" });
  expect(substitute(object, { values, isComplete: false })).toEqual(object);
});
