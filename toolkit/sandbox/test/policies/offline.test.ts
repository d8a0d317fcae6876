/** What only a sandbox does: it names what it cannot know, points at a field, and keeps Secrets out of its messages. */
import { describe, expect, it } from "vitest";
import type { SandboxOptions } from "../../src/index.js";
import {
  conditions,
  configMap,
  inMemory,
  mutating,
  object,
  on,
  pod,
  rule,
  validating,
  variables,
  within,
} from "./support.js";

const A = configMap("a", { mode: "live" });
const MAY = "authorizer.group('').resource('pods').check('create').allowed()";

/** One that goes on past what it cannot know, and notes it in `unknowns`. */
async function lenient(objects: object[], options: SandboxOptions = {}) {
  const unknowns: string[] = [];
  const send = await inMemory(objects, { onUnknown: ({ message }) => unknowns.push(message), ...options });
  return { ...within("default", send), unknowns };
}

describe("what cannot be known", () => {
  it.each([
    [MAY, "authorizer"],
    ["authorizer.requestResource.check('escalate').allowed()", "authorizer"],
    ["variables.may", "authorizer"],
    ["request.userInfo.username == 'admin'", "request.userInfo"],
    ["request.options.fieldManager == 'helm'", "request.options"],
  ])("gets 501 for %s, or is told once", async (expression, input) => {
    const policy = validating("default", [expression], variables({ may: MAY }));
    const said = `ValidatingAdmissionPolicy "default" reads ${input}, which is not known offline`;
    const refusal = await within("default", await inMemory(policy)).create(A);
    expect(refusal).toMatchObject({ status: 501, body: { message: expect.stringContaining(said) } });

    const { statuses, unknowns } = await lenient(policy);
    expect(await statuses(A, A)).toEqual([201, 201]);
    expect(unknowns).toEqual([said]);
  });

  it("is not excused by Ignore", async () => {
    const send = await inMemory(validating("default", [MAY], { failurePolicy: "Ignore" }));
    expect(await within("default", send).statuses(A)).toEqual([501]);
  });

  it.each([
    [[`${MAY} || has(object.data)`], 201],
    [[`${MAY} && !has(object.data)`], 422],
    [[MAY, "false"], 422],
  ])("does not matter where %s is decided without it", async (validations, status) => {
    expect(await within("default", await inMemory(validating("default", validations))).statuses(A)).toEqual([status]);
  });

  it("turns a refusal into a warning where a condition hangs on it", async () => {
    const { create, unknowns } = await lenient(validating("default", ["false"], conditions(`!${MAY}`)));
    expect(await create(A)).toMatchObject({ status: 201, warning: expect.stringContaining("if it applies") });
    expect(unknowns).toHaveLength(1);
  });

  it("is only a warning under Warn", async () => {
    const send = await inMemory(validating("default", [MAY], {}, { validationActions: ["Warn"] }));
    expect(await within("default", send).create(A)).toMatchObject({
      status: 201,
      warning: expect.stringContaining("authorizer"),
    });
  });

  it("keeps a mutation from being made", async () => {
    const { create, unknowns } = await lenient(
      mutating("default", ["Object{data: {'by': request.userInfo.username}}"]),
    );
    expect((await create(A)).body.data).toEqual({ mode: "live" });
    expect(unknowns).toEqual([expect.stringContaining('MutatingAdmissionPolicy "default" reads request.userInfo')]);
  });

  it("includes the fields of a version that cannot be converted to", async () => {
    const first = on(rule("horizontalpodautoscalers", "CREATE", { apiVersions: ["v1"] }));
    const { statuses, unknowns } = await lenient(validating("default", ["object.spec.maxReplicas < 2"], first));
    const spec = { maxReplicas: 3, scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" } };
    expect(await statuses(object("autoscaling/v2", "HorizontalPodAutoscaler", "web", { spec }))).toEqual([201]);
    expect(unknowns).toEqual([expect.stringContaining("object.spec")]);
  });
});

describe.each(["Validating", "Mutating"])("a %s webhook", (sort) => {
  const configuration = (more = {}) =>
    object("admissionregistration.k8s.io/v1", `${sort}WebhookConfiguration`, "guard", {
      webhooks: [
        {
          name: "guard.example.com",
          clientConfig: { service: { namespace: "default", name: "guard" } },
          admissionReviewVersions: ["v1"],
          sideEffects: "None",
          rules: [rule("configmaps")],
          ...more,
        },
      ],
    });

  it.each([
    [{}, 501],
    [{ failurePolicy: "Ignore" }, 501],
    [{ rules: [rule("pods")] }, 201],
    [{ rules: [] }, 201],
    [{ objectSelector: { matchLabels: { a: "b" } } }, 201],
    [{ namespaceSelector: { matchLabels: { a: "b" } } }, 201],
    [conditions("object.data.mode == 'live'"), 501],
    [conditions("object.data.mode == 'test'", MAY), 201],
    [conditions(MAY), 501],
    [conditions("object.data.absent == ''"), 403],
    [{ ...conditions("object.data.absent == ''"), failurePolicy: "Ignore" }, 201],
  ])("with %j gives %i", async (more, status) => {
    expect(await within("default", await inMemory([configuration(more)])).statuses(A)).toEqual([status]);
  });

  it("is named once", async () => {
    const { statuses, unknowns } = await lenient([configuration()]);
    expect(await statuses(A, A)).toEqual([201, 201]);
    expect(unknowns).toEqual([
      `the webhook "guard.example.com" of ${sort}WebhookConfiguration "guard" is not called offline`,
    ]);
  });
});

describe("a refusal", () => {
  const containers = ["web:1", "logs"].map((image, index) => ({ name: `c${index}`, image }));

  it.each([
    ["object.spec.containers.all(c, c.image.contains(':'))", "spec.containers[1].image"],
    ["variables.all.all(c, c.image.contains(':'))", "spec.containers[1].image"],
    ["object.spec.containers.exists(c, c.image == 'proxy')", "spec.containers"],
    ["has(object.spec.securityContext.runAsUser)", "spec.securityContext.runAsUser"],
  ])("for %s points at %s", async (expression, field) => {
    const { create } = await lenient(validating("default", [expression], variables({ all: "object.spec.containers" })));
    expect((await create(pod({ containers }))).body.details.causes).toEqual([
      { message: `${field}: ValidatingAdmissionPolicy "default", bound by "default": must satisfy ${expression}` },
    ]);
  });

  it("lists every validation that is broken", async () => {
    const { create } = await lenient([
      ...validating("default.a", ["false", "1 > 2"]),
      ...validating("default.b", ["2 > 3"]),
    ]);
    expect((await create(A)).body.details.causes).toHaveLength(3);
  });

  it.each([
    validating(
      "default",
      [{ expression: "false", messageExpression: "'has ' + object.data.key" }],
      on(rule("secrets")),
    ),
    validating("default", ["int(object.data.key) > 0"], on(rule("secrets"))),
    validating("default", ["object.metadata[object.data.key] == ''"], on(rule("secrets"))),
    mutating("default", ["[JSONPatch{op: 'remove', path: '/' + object.data.key}]"], on(rule("secrets"))),
  ])("gives away no value of a Secret (%#)", async (...policy) => {
    const reply = await (await lenient(policy)).create(object("v1", "Secret", "a", { data: { key: "c2VjcmV0" } }));
    expect(reply.body.message).toContain('"default", bound by');
    expect(JSON.stringify(reply)).not.toContain("c2VjcmV0");
  });
});

describe("the plugins", () => {
  it("let no policy stand in the way of changing one", async () => {
    const [policy, binding] = validating("default", ["false"], on(rule("*", "*")));
    const { send, statuses } = await lenient([policy, binding]);
    expect(await statuses(A)).toEqual([422]);
    const path = "/apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings/default";
    expect((await send("DELETE", path)).status).toBe(200);
    expect(await statuses(A)).toEqual([201]);
  });

  it("follow a policy that is changed", async () => {
    const { send, statuses } = await lenient(validating("default", ["variables.ok"], variables({ ok: "false" })));
    expect(await statuses(A)).toEqual([422]);
    await send("PATCH", "/apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies/default", {
      spec: variables({ ok: "true" }),
    });
    expect(await statuses(A)).toEqual([201]);
  });
});
