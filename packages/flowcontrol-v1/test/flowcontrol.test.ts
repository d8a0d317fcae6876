import { causes } from "@kubewright/testing";
import { describe, expect, it } from "vitest";
import { FlowSchema, PriorityLevelConfiguration } from "../src/generated/index.js";
import { catchAllLevel, catchAllSchema, exemptSchema } from "../src/rules/mandatory.js";

describe("FlowSchema", () => {
  const schema = (spec: object, name = "shop") => ({
    metadata: { name },
    spec: { priorityLevelConfiguration: { name: "low" }, ...spec },
  });
  const user = { kind: "User", user: { name: "a" } };
  const urls = (...nonResourceURLs: string[]) => ({ nonResourceRules: [{ verbs: ["get"], nonResourceURLs }] });
  const pods = (change: object) => ({
    resourceRules: [{ verbs: ["*"], apiGroups: [""], resources: ["pods"], ...change }],
  });

  it.each([
    [schema({ matchingPrecedence: 1 }), ["spec.matchingPrecedence Invalid"]],
    [schema({ distinguisherMethod: {} }), ["spec.distinguisherMethod.type NotSupported"]],
    [schema(exemptSchema, "exempt"), []],
    [schema(catchAllSchema, "catch-all"), []],
    [schema({ ...catchAllSchema, matchingPrecedence: 9999 }, "catch-all"), ["spec Invalid"]],
  ])("judges schema %#", (object, expected) => {
    expect(causes(FlowSchema.validate(object))).toEqual(expected);
  });

  it.each([
    [urls("/", "/*", "/a/*", "/a\tb"), []],
    [urls("a", "/a*", "/a//*", "/a b"), [0, 1, 2, 3].map((i) => `.nonResourceRules[0].nonResourceURLs[${i}] Invalid`)],
    [urls("*", "a"), [".nonResourceRules[0].nonResourceURLs Invalid"]],
    [{ nonResourceRules: [] }, [" Required"]],
    [pods({ clusterScope: true }), []],
    [pods({ verbs: ["post"] }), [".resourceRules[0].namespaces Required", ".resourceRules[0].verbs NotSupported"]],
    [pods({ namespaces: ["A"] }), [".resourceRules[0].namespaces[0] Invalid"]],
    [{ subjects: [{ ...user, kind: "Group" }] }, [".subjects[0].group Required", ".subjects[0].user Forbidden"]],
    [
      { subjects: [{ kind: "ServiceAccount", serviceAccount: { name: "*", namespace: "*" } }] },
      [".subjects[0].serviceAccount.namespace Invalid"],
    ],
  ])("judges the rule %j", (change, expected) => {
    const result = FlowSchema.validate(schema({ rules: [{ subjects: [user], ...urls("*"), ...change }] }));
    expect(causes(result)).toEqual(expected.map((cause) => `spec.rules[0]${cause}`));
  });
});

describe("PriorityLevelConfiguration", () => {
  const level = (spec: object, name = "low") => ({ metadata: { name }, spec });
  const queued = (queuing?: object) =>
    level({ type: "Limited", limited: { limitResponse: { type: "Queue", queuing } } });
  const queuing = "spec.limited.limitResponse.queuing";

  it.each([
    [queued({ queues: 1024, handSize: 6 }), []],
    [queued({ queues: 1025, handSize: 6 }), [`${queuing}.handSize Invalid`]],
    [queued({ queues: 7 }), [`${queuing}.handSize Invalid`]],
    [queued({ queues: 10_000_000, handSize: 1 }), []],
    [queued({ queues: 10_000_001, handSize: 1 }), [`${queuing}.queues Invalid`]],
    [queued(), [`${queuing} Required`]],
    [level({ type: "Limited", exempt: {} }), ["spec.exempt Forbidden", "spec.limited Required"]],
    [level({ type: "Exempt" }), ["spec.type Invalid"]],
    [level({ type: "Exempt", exempt: { lendablePercent: 50 } }, "exempt"), []],
    [level({ type: "Exempt", exempt: { lendablePercent: 101 } }, "exempt"), ["spec.exempt.lendablePercent Invalid"]],
    [level(catchAllLevel, "catch-all"), []],
    [level(catchAllLevel, "exempt"), ["spec Invalid", "spec.type Invalid"]],
    [level(queued({}).spec, "catch-all"), ["spec Invalid"]],
  ])("judges level %#", (object, expected) => {
    expect(causes(PriorityLevelConfiguration.validate(object))).toEqual(expected);
  });

  it("fills in shares and queues", () => {
    expect(PriorityLevelConfiguration.withDefaults(queued({}) as never).spec.limited).toEqual({
      nominalConcurrencyShares: 30,
      lendablePercent: 0,
      limitResponse: { type: "Queue", queuing: { queues: 64, handSize: 8, queueLengthLimit: 50 } },
    });
  });
});
