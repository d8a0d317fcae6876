import { describe, expect, it } from "vitest";
import { ACCEPTED, cluster, container, object, pod, refused, UPDATED } from "./support.js";

const labelled = (modes: object) =>
  Object.fromEntries(Object.entries(modes).map(([mode, value]) => [`pod-security.kubernetes.io/${mode}`, value]));

const enforcing = (enforce: string, version = "latest", options = {}) =>
  cluster([], { labels: labelled({ enforce, "enforce-version": version }), ...options });

/** Meets `restricted`, but for what is given. */
const hardened = ({ own = {}, shared = {}, spec = {}, rest = {}, annotations = {} } = {}) => {
  const securityContext = { allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] }, ...own };
  return pod(
    {
      securityContext: { runAsNonRoot: true, seccompProfile: { type: "RuntimeDefault" }, ...shared },
      containers: [container("web", { securityContext, ...rest })],
      ...spec,
    },
    { annotations },
  );
};

const sysctl = (name: string) => ({ shared: { sysctls: [{ name, value: "1" }] } });
const volume = (source: object) => ({ spec: { volumes: [{ name: "data", ...source }] } });
const onHost = pod({ hostPID: true });

const deployment = object("apps/v1", "Deployment", "web", {
  spec: {
    replicas: 0,
    selector: { matchLabels: { app: "web" } },
    template: { metadata: { labels: { app: "web" } }, spec: onHost.spec },
  },
});

describe("levels", () => {
  const windows = { windowsOptions: { hostProcess: true } };
  const APP_ARMOR = "container.apparmor.security.beta.kubernetes.io/web";

  it.each([
    ["spec.hostNetwork", { spec: { hostNetwork: true } }],
    ["spec.hostPID", { spec: { hostPID: true } }],
    ["spec.hostIPC", { spec: { hostIPC: true } }],
    ["ports[0].hostPort", { rest: { ports: [{ containerPort: 80, hostPort: 80 }] } }],
    ["windowsOptions.hostProcess", { shared: windows, spec: { hostNetwork: true } }],
    ["securityContext.privileged", { own: { privileged: true, allowPrivilegeEscalation: true } }],
    ["capabilities.add[1]", { own: { capabilities: { add: ["CHOWN", "NET_RAW"] } } }],
    ["volumes[0].hostPath", volume({ hostPath: { path: "/data" } })],
    ["procMount", { own: { procMount: "Unmasked" }, spec: { hostUsers: false } }],
    ["seLinuxOptions.type", { own: { seLinuxOptions: { type: "spc_t" } } }],
    ["seLinuxOptions.user", { shared: { seLinuxOptions: { user: "root" } } }],
    ["seLinuxOptions.role", { shared: { seLinuxOptions: { role: "root" } } }],
    ["seccompProfile.type", { own: { seccompProfile: { type: "Unconfined" } } }],
    ["appArmorProfile.type", { shared: { appArmorProfile: { type: "Unconfined" } } }],
    [APP_ARMOR, { annotations: { [APP_ARMOR]: "unconfined" } }],
    ["sysctls[0].name", sysctl("kernel.msgmax")],
    ['must be spelt "net.ipv4.tcp_syncookies"', sysctl("net/ipv4/tcp_syncookies")],
    ["initContainers[0]", { spec: { initContainers: [container("a", { securityContext: { privileged: true } })] } }],
  ])("baseline refuses %s", async (text, changes) => {
    expect(await (await enforcing("baseline")).dryRun(hardened(changes))).toMatchObject(refused(text));
    expect(await (await enforcing("privileged")).dryRun(hardened(changes))).toMatchObject(ACCEPTED);
  });

  it.each([
    ["allowPrivilegeEscalation", { own: { allowPrivilegeEscalation: undefined } }],
    ["capabilities.drop", { own: { capabilities: { drop: ["all"] } } }],
    ["capabilities.add[0]", { own: { capabilities: { drop: ["ALL"], add: ["CHOWN"] } } }],
    ["spec.securityContext.runAsNonRoot", { shared: { runAsNonRoot: undefined } }],
    ["containers[0].securityContext.runAsNonRoot", { own: { runAsNonRoot: false } }],
    ["runAsUser", { shared: { runAsUser: 0 } }],
    ["spec.securityContext.seccompProfile.type", { shared: { seccompProfile: undefined } }],
    ["volumes[0].nfs", volume({ nfs: { server: "files", path: "/" } })],
  ])("only restricted refuses %s", async (text, changes) => {
    expect(await (await enforcing("restricted")).dryRun(hardened(changes))).toMatchObject(refused(text));
    expect(await (await enforcing("baseline")).dryRun(hardened(changes))).toMatchObject(ACCEPTED);
  });

  it("takes a setting from the Pod or from every container, and asks Windows for none of Linux's", async () => {
    const { dryRun } = await enforcing("restricted");
    const own = { runAsNonRoot: true, seccompProfile: { type: "RuntimeDefault" } };
    expect(await dryRun(hardened())).toMatchObject(ACCEPTED);
    expect(await dryRun(hardened({ own, spec: { securityContext: {} } }))).toMatchObject(ACCEPTED);
    const onWindows = pod({ os: { name: "windows" }, securityContext: { runAsNonRoot: true } });
    expect(await dryRun(onWindows)).toMatchObject(ACCEPTED);
    expect(await (await enforcing("restricted", "v1.24")).dryRun(onWindows)).toMatchObject(refused("seccompProfile"));
  });
});

describe("versions", () => {
  const statusesAround = async (minor: number, level: string, changes: object, options = {}) => {
    const statusAt = async (version: number) =>
      (await (await enforcing(level, `v1.${version}`, options)).dryRun(hardened(changes))).status;
    return [await statusAt(minor - 1), await statusAt(minor)];
  };

  it.each([
    [8, "restricted", { own: { allowPrivilegeEscalation: undefined } }],
    [19, "restricted", { shared: { seccompProfile: undefined } }],
    [22, "restricted", { own: { capabilities: undefined } }],
    [23, "restricted", { shared: { runAsUser: 0 } }],
    [34, "baseline", { rest: { livenessProbe: { tcpSocket: { host: "db", port: 80 } } } }],
    [34, "baseline", { rest: { lifecycle: { preStop: { httpGet: { host: "db", port: 80 } } } } }],
  ])("v1.%i of %s is the first to refuse %j", async (minor, level, changes) => {
    expect(await statusesAround(minor, level, changes)).toEqual([201, 403]);
  });

  it.each([
    [19, { annotations: { "container.seccomp.security.alpha.kubernetes.io/web": "unconfined" } }],
    [27, sysctl("net.ipv4.ip_local_reserved_ports")],
    [29, sysctl("net.ipv4.tcp_keepalive_time")],
    [31, { own: { seLinuxOptions: { type: "container_engine_t" } } }],
    [32, sysctl("net.ipv4.tcp_rmem")],
  ])("v1.%i of baseline is the first to allow %j", async (minor, changes) => {
    expect(await statusesAround(minor, "baseline", changes)).toEqual([403, 201]);
  });

  it("lets a user namespace excuse root from v1.35 on, and an unmasked /proc in baseline alone", async () => {
    const [spec, options] = [{ hostUsers: false }, { kubernetesVersion: "1.35" }];
    const root = { spec, shared: { runAsNonRoot: false, runAsUser: 0 } };
    const unmasked = { spec, own: { procMount: "Unmasked" } };
    expect(await statusesAround(35, "restricted", root, options)).toEqual([403, 201]);
    expect(await statusesAround(35, "baseline", unmasked, options)).toEqual([403, 201]);
    expect(await statusesAround(35, "restricted", unmasked, options)).toEqual([403, 403]);
  });

  it("reads a version newer than the server's as the server's", async () => {
    const root = { spec: { hostUsers: false }, shared: { runAsUser: 0 } };
    expect(await statusesAround(36, "restricted", root)).toEqual([403, 403]);
  });
});

describe("modes", () => {
  it.each([
    [{ enforce: "baseline" }, 403, true],
    [{ enforce: "baseline", warn: "privileged" }, 403, false],
    [{ warn: "baseline" }, 201, true],
    [{ audit: "baseline" }, 201, false],
  ])("with %j a Pod gets %i, and its workload at most a warning", async (modes, status, isWarned) => {
    const { dryRun } = await cluster([], { labels: labelled(modes) });
    expect((await dryRun(onHost)).status).toBe(status);
    const answer = await dryRun(deployment);
    expect([answer.status, /hostPID/.test(answer.warning)]).toEqual([201, isWarned]);
  });

  it("warns of running Pods when the level rises, and holds them to it once an image changes", async () => {
    const running = pod({ hostPID: true, automountServiceAccountToken: false });
    const { namespace, patch } = await cluster([running]);
    const raised = await patch(namespace, { metadata: { labels: labelled({ enforce: "baseline" }) } });
    expect(raised).toMatchObject({ ...UPDATED, warning: expect.stringContaining("web") });
    expect(await patch(running, { metadata: { labels: { tier: "front" } } })).toMatchObject(UPDATED);
    const containers = [container("web", { image: "web:2" })];
    expect(await patch(running, { spec: { containers } })).toMatchObject(refused("spec.hostPID"));
  });

  it("enforces the option podSecurity where no label names a level", async () => {
    const options = { podSecurity: "baseline" } as const;
    expect(await (await cluster([], options)).dryRun(onHost)).toMatchObject(refused("spec.hostPID"));
    expect(await (await enforcing("privileged", "latest", options)).dryRun(onHost)).toMatchObject(ACCEPTED);
  });
});

it.each([
  ["enforce", "Baseline", false],
  ["warn", "", false],
  ["audit-version", "1.30", false],
  ["enforce-version", "v1.30.1", false],
  ["enforce-version", "v1.030", false],
  ["enforce-version", "v1.9223372036854775808", false],
  ["enforce-version", "v1.9223372036854775807", true],
  ["enforce-version", "v1.0", true],
  ["other", "anything", true],
])("judges the label %s: %j", async (mode, value, isValid) => {
  const namespace = object("v1", "Namespace", "new", {}, { labels: labelled({ [mode]: value }) });
  const causes = [{ field: `metadata.labels[pod-security.kubernetes.io/${mode}]`, reason: "FieldValueInvalid" }];
  const answer = await (await cluster()).dryRun(namespace);
  expect(answer).toMatchObject(isValid ? ACCEPTED : { status: 422, body: { details: { causes } } });
});
