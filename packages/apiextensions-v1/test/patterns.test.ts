import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { CustomResourceDefinition } from "../src/generated/index.js";
import { withProperty } from "./definition.js";

const judge = (schema: object, kubernetesVersion = "1.34") =>
  causes(CustomResourceDefinition.validate(withProperty({ type: "string", ...schema }), { kubernetesVersion }));
const at = "spec.validation.openAPIV3Schema.properties[a]";
const words = (text: TemplateStringsArray) => String.raw(text).trim().split(/\s+/);

it.each(words`
  (?i)a(?-s:.) (?P<a>b)(?<a>c) (?) a{,2} a{01} { a{1000} (a{10}){100} ^* a*?b+? a(?i)* \Q(\E+ \Q[ \_\- \012 \x{10FFFF}
  []a] [^]] [a-] [\d-x] [[:^alpha:]] [[:a] \pL\PN \p{^Greek} \A\b\z a||b
`)("takes %s", (pattern) => {
  expect(judge({ pattern })).toEqual([]);
});

it.each(words`
  ( ) (?=a) (?<!a) (?>a) (?-) (?x) (?P<>a) (a)\1 * a|+ a** a++ a{2}{3} a{2,1} a{1001} (a{11}){100} \Z \C \u0041 \x4
  \x{110000} \é [] [a [z-a] [a-\d] [\b] [[:word]:]] \p \p{Letters} \p{L
`)("refuses %s", (pattern) => {
  expect(judge({ pattern })).toEqual([`${at}.pattern Invalid`]);
});

it.each([
  ["b", "abc", true],
  ["^(a|bc)+d?$", "abca", true],
  ["^a{2,3}$", "aaaa", false],
  ["^a$", "a\n", false],
  ["(?m)^b$", "a\nb", true],
  ["^.$", "\r", true],
  ["^.$", "😀", true],
  ["\\s", "\u00a0", false],
  ["^(?i:a)a$", "Aa", true],
  ["^(?i:a)a$", "AA", false],
  ["^[^\\W[:digit:]]+\\b", "1", false],
  ["^\\p{Greek}$", "λ", true],
  ["^(a*)*$", `${"a".repeat(5000)}!`, false],
])("matches %s against default %#", (pattern, text, fits) => {
  expect(judge({ pattern, default: text })).toEqual(fits ? [] : [`${at}.default Invalid`]);
});

it("takes looser names of Unicode classes from 1.34", () => {
  expect(judge({ pattern: "\\p{letter}\\pn", default: "a1" })).toEqual([]);
  expect(judge({ pattern: "\\p{letter}" }, "1.33")).toEqual([`${at}.pattern Invalid`]);
});
