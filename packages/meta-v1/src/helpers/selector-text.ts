import { type Input, labelValue, qualifiedName, quote, type TextFormat } from "@kubewright/core-utils";
import type { LabelSelector, LabelSelectorRequirement } from "../generated/types.js";

function checked(what: "key" | "value", text: string): string {
  const format: TextFormat = what === "key" ? qualifiedName : labelValue;
  const problem = format.problem(text);
  if (problem) throw new SyntaxError(`the selector's ${what} ${quote(text)} is invalid: ${problem}`);
  return text;
}

/** Splits at the commas that stand outside parentheses. */
function terms(text: string): string[] {
  const found: string[] = [];
  let [start, depth] = [0, 0];
  for (let index = 0; index <= text.length; index++) {
    if (text[index] === "(") depth++;
    else if (text[index] === ")") depth--;
    else if (index === text.length || (text[index] === "," && depth === 0)) {
      found.push(text.slice(start, index).trim());
      start = index + 1;
    }
  }
  return found;
}

const termSyntax = /^(?:!\s*([^\s=!(),]+)|([^\s=!(),<>]+)(?:\s*(==?|!=)\s*(\S*)|\s+(in|notin)\s*\(([^()]*)\))?)$/;

/** Reads `a=b,c in (d,e),!f`. Throws a `SyntaxError` that names the part at fault. */
export function parseSelector(text: string): LabelSelector {
  const matchLabels = new Map<string, string>();
  const matchExpressions: LabelSelectorRequirement[] = [];
  for (const term of text.trim() === "" ? [] : terms(text)) {
    const match = termSyntax.exec(term);
    if (!match) {
      const forms = "key, !key, key=value, key!=value, key in (a,b) or key notin (a,b)";
      throw new SyntaxError(`${quote(term)} is no part of a selector; each has the form ${forms}`);
    }
    const [, absentKey, otherKey = "", equality, value = "", membership, list = ""] = match;
    const key = checked("key", absentKey ?? otherKey);
    if (!equality && !membership) {
      matchExpressions.push({ key, operator: absentKey ? "DoesNotExist" : "Exists" });
      continue;
    }
    const values = (membership ? list.split(",") : [value]).map((item) => checked("value", item.trim()));
    const isNegated = equality === "!=" || membership === "notin";
    if (equality && !isNegated && !matchLabels.has(key)) matchLabels.set(key, value);
    else matchExpressions.push({ key, operator: isNegated ? "NotIn" : "In", values });
  }
  return {
    ...(matchLabels.size > 0 && { matchLabels: Object.fromEntries(matchLabels) }),
    ...(matchExpressions.length > 0 && { matchExpressions }),
  };
}

function formatRequirement({ key, operator, values = [] }: Input<LabelSelectorRequirement>): string {
  checked("key", key);
  if (operator === "Exists") return key;
  if (operator === "DoesNotExist") return `!${key}`;
  if ((operator !== "In" && operator !== "NotIn") || values.length === 0) {
    throw new SyntaxError(`the selector's key ${quote(key)} needs Exists, DoesNotExist, or In or NotIn with values`);
  }
  return `${key} ${operator.toLowerCase()} (${values.map((value) => checked("value", value)).join(",")})`;
}

/** Prints `a=b,c in (d,e),!f`. Throws a `SyntaxError` rather than print text that would select something else. */
export function formatSelector({ matchLabels, matchExpressions }: Input<LabelSelector>): string {
  return [
    ...Object.entries(matchLabels ?? {}).map(([key, value]) => `${checked("key", key)}=${checked("value", value)}`),
    ...(matchExpressions ?? []).map(formatRequirement),
  ].join(",");
}
