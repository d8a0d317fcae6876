import { compile, hotCalls, type Refer } from "../compile.js";
import { markStruct } from "../data.js";
import type { Check } from "./rule.js";

/** Writes statements that do a check's work on `value` and `at`, for an object that is fully known. */
type Write = (refer: Refer) => string;

/** Returns a staged check's fastest form: compiled if it has run, so that compiled checks call each other directly. */
const fastest = /* @__PURE__ */ new WeakMap<object, () => unknown>();

/** Runs `general` until it is hot, and from then on the code that `write` gives. */
export function staged<Value>(general: Check<Value>, write: Write): Check<Value> {
  let calls = 0;
  let compiled: Check<Value> | undefined;
  const compileOnce = (): Check<Value> => {
    compiled ??=
      compile<Check<Value>>((refer) => {
        const direct: Refer = (value) => refer(fastest.get(value as object)?.() ?? value);
        return `(value, at) => { ${write(direct)} }`;
      }) ?? general;
    return compiled;
  };
  const check: Check<Value> = (value, at) => {
    if (at.run.gaps || (!compiled && ++calls < hotCalls)) {
      // The object may come from another copy of this package, and these checks are the first to meet it.
      markStruct(at.run.root);
      general(value, at);
    } else (compiled ?? compileOnce())(value, at);
  };
  fastest.set(check, () => (calls > 0 ? compileOnce() : check));
  return check;
}
