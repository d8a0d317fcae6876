// Copied into a project: `node judge-cases.js CASES SCOPE` prints each case's findings, from the groups under SCOPE.
import { readFileSync } from "node:fs";
import { deserialize } from "node:v8";

const [file, scope] = process.argv.slice(2);
const cases = deserialize(readFileSync(file));
const groups = new Map();
for (const { group } of cases) if (!groups.has(group)) groups.set(group, await import(`${scope}/${group}`));

const findings = cases.map(({ group, kind, method, args }) => {
  const result = groups.get(group)[kind][method](...args);
  if (method === "withDefaults") return [JSON.stringify(result)];
  const errors = result.issues.filter(({ severity }) => severity === "error");
  return [result.valid ? "valid" : "invalid", ...errors.map(({ field, reason }) => `${field} ${reason}`)];
});
process.stdout.write(JSON.stringify({ findings, laterCalls: globalThis.laterCalls ?? 0 }));
