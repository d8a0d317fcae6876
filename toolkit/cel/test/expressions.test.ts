import { UNKNOWN } from "@kubewright/core-utils";
import { describe, expect, it } from "vitest";
import { checkExpressions, type ExpressionOptions } from "../src/index.js";

const policy = (spec: object) => ({
  apiVersion: "admissionregistration.k8s.io/v1",
  kind: "ValidatingAdmissionPolicy",
  spec,
});
const validations = (...all: unknown[]) => all.map((expression) => ({ expression }));

async function found(object: object, options?: ExpressionOptions): Promise<string[]> {
  const issues = await checkExpressions(object, { kubernetesVersion: "1.34", ...options });
  return issues.map(({ severity, code, field }) => `${severity} ${code} ${field}`);
}

const refused = (index: number) => `error object/cel spec.validations[${index}].expression`;

describe("a value that is not known yet", () => {
  it("hides no other expression's fault", async () => {
    expect(await found(policy({ validations: validations(UNKNOWN, "nothing") }))).toEqual([refused(1)]);
  });

  it.each([
    [{ paramKind: UNKNOWN }, "params.a == 1"],
    [{ variables: UNKNOWN }, "variables.a"],
    [{ variables: [UNKNOWN] }, "variables.a"],
    [{ variables: [{ name: UNKNOWN, expression: "true" }] }, "variables.a"],
    [{ variables: [{ name: "a", expression: UNKNOWN }] }, "variables.a"],
  ])("in %o refuses no expression that may need it", async (spec, expression) => {
    expect(await found(policy({ validations: validations(expression) }))).toEqual([refused(0)]);
    expect(await found(policy({ ...spec, validations: validations(expression, "1") }))).toEqual([refused(1)]);
  });

  it("may be the stored object, and that may hold any expression", async () => {
    const object = policy({ validations: validations("[1].reverse() == [1]", "nothing") });
    for (const before of [UNKNOWN, policy({ validations: validations(UNKNOWN) })]) {
      expect(await found(object, { before })).toEqual([expect.stringContaining("warning"), refused(1)]);
    }
  });
});

it("warns of an expression that passes only because it is stored", async () => {
  const object = policy({ validations: validations("[1].reverse() == [1]") });
  expect(await found(object)).toEqual([refused(0)]);
  expect(await found(object, { before: object })).toEqual(["warning update/ratcheted spec.validations[0].expression"]);
});

it("keeps an expression's text out of messages when asked", async () => {
  const object = policy({ validations: validations("hunter2 == 1") });
  expect(JSON.stringify(await checkExpressions(object))).toContain("hunter2");
  expect(JSON.stringify(await checkExpressions(object, { hideValues: true }))).not.toContain("hunter2");
});

it.each([
  ["has(object.a)", true],
  [".has(object.a)", false],
  ["object.a[?'b'].c == 'd'", true],
  ["[[object.a], ['b']].size() == 2", false],
  ["'%s'.format([request.userInfo]) == ''", false],
])("%s compiles: %s", async (expression, compiles) => {
  expect(await found(policy({ validations: validations(expression) }))).toEqual(compiles ? [] : [refused(0)]);
});
