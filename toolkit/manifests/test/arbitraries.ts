import fc from "fast-check";

const fragment = fc.constantFrom(
  ..." \n\t\r:#-?,[]{}&*!|>'\"%@`\\~=._+0189eExob\x85\xa0\u2028\ufeffé😀",
  ..."yes No null << --- ... .inf 2026-01-02 1:30 __proto__ constructor word".split(" "),
);
const text = fc.oneof(fc.string({ unit: fragment, maxLength: 5 }), fc.string({ unit: "binary", maxLength: 4 }));

const scalar = fc.oneof(
  { arbitrary: text, weight: 6 },
  fc.constantFrom(true, false, null, 1e21, 1e-7),
  fc.maxSafeInteger(),
  fc.double({ min: -1e15, max: 1e15, noNaN: true }).map((number) => number + 0),
  fc.bigInt({ min: 2n ** 53n, max: 2n ** 63n - 1n }),
);

/** Any value that a manifest can hold, leaning to strings that look like YAML's syntax. */
export const value: fc.Arbitrary<unknown> = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    scalar,
    fc.array(tie("value"), { maxLength: 4 }),
    fc.array(fc.tuple(text, tie("value")), { maxLength: 4 }).map(Object.fromEntries),
  ),
})).value;

const token = fc.constantFrom(
  ..."\n|\n |\n  | |: |:|- |? |a|1|\"|'|[|]|{|}|, | #c|>|&a |*a|!!str |\t|\\|\nk: |<<: |\r\n".split("|"),
  "|",
);

/** One of `texts` with a few characters added or taken away. */
export function mutationOf(texts: readonly string[]): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.nat(), fc.option(token, { nil: undefined, freq: 3 }));
  return fc.tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 3 })).map(([original, edits]) =>
    edits.reduce((result, [place, added]) => {
      const at = place % (result.length + 1);
      return result.slice(0, at) + (added ?? "") + result.slice(added === undefined ? at + 1 : at);
    }, original),
  );
}
