/**
 * One function that serves every type is slow in JavaScript engines, which learn the objects at each spot in the code.
 * So what runs often gets code of its own. Only field names and enum values go into that code, as JSON
 * strings; nothing from an object that is checked does.
 */

/** Calls after which compiling pays. */
export const hotCalls = 500;

/** Gives the name by which compiled code can refer to a value. */
export type Refer = (value: unknown) => string;

let isAllowed = true;
let compiled = 0;

/** The value of the expression that `write` returns; undefined where a content security policy forbids compiling. */
export function compile<Result>(write: (refer: Refer) => string): Result | undefined {
  if (!isAllowed) return undefined;
  const values: unknown[] = [];
  const source = write((value) => `$${values.push(value) - 1}`);
  const names = values.map((_, index) => `$${index}`);
  try {
    // The number keeps the engine from sharing what it learns between equal sources.
    return new Function("values", `"use strict"; const [${names}] = values; return ${source}; // ${compiled++}`)(
      values,
    );
  } catch (error) {
    if (error instanceof SyntaxError) throw error;
    isAllowed = false;
    return undefined;
  }
}
