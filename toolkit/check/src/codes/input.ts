import type { Explanations } from "./index.js";

/** What is found in files rather than in objects. */
export const inputCodes: Explanations = {
  "input/syntax": {
    summary: "A document is not YAML or JSON that kubectl can read",
    details: "None of its objects was checked. A Helm template must be rendered first.",
  },
  "input/limit": {
    summary: "A document is too large or too deeply nested to read",
    details: "None of its objects was checked. Split a long List into documents of their own.",
  },
  "input/shape": {
    summary: "A document can be read, but gives no object",
    details: "It is a list or a plain value where an object belongs, or a module's own `create` refused an object.",
  },
  "input/duplicate-key": {
    summary: "A key is written twice in one map",
    details: "Only its last value counts. If the key is `kind`, a `---` is probably missing between two objects.",
  },
  "input/overridden-by-merge": {
    summary: "A merge key overrides a value written before it",
    details: "As kubectl reads YAML, `<<` wins over the keys above it. Put it first in its map.",
  },
  "input/ignored-text": {
    summary: "kubectl ignores this text without a word",
    details: "It follows the end of the document's object. Look for a missing `---`, or for wrong indentation.",
  },
  "input/bad-encoding": {
    summary: "The file has bytes that are not UTF-8",
    details: "Each reaches the cluster as the replacement character. Save the file as UTF-8.",
  },
  "input/repeated-object": {
    summary: "One object is given twice",
    details:
      "Both have the same group, kind, namespace and name. An apply lets the later one replace the earlier, and a create refuses it. Rename or remove one.",
  },
  "input/rejected-kind": {
    summary: "The kind is named by --reject",
    details: "The server may well take the object. This run was told to count its kind as invalid.",
  },
};
