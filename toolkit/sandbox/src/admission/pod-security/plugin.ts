import { type Path, quote, sameValue } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import type { PodTemplateSpec } from "@kubewright/core-v1";
import type { ApiObject } from "../../object.js";
import { once } from "../../once.js";
import { invalidObject } from "../../status.js";
import { containersOf } from "../containers.js";
import {
  type AdmissionPlugin,
  type AdmissionRequest,
  type Finding,
  forbidIfAny,
  issuesOf,
  note,
  warn,
} from "../plugin.js";
import { describeStandard, LEVELS, labelFindings, labelOf, type Mode, policyOf, type Standard } from "./policy.js";

const CODE = "admission/pod-security";
const IN_SPEC = ["spec", "template"];

/** Where each resource has a Pod, or a template for one. */
const POD_PATHS: ReadonlyMap<string, Path> = new Map([
  ["pods", []],
  ["podtemplates", ["template"]],
  ["replicationcontrollers", IN_SPEC],
  ["daemonsets.apps", IN_SPEC],
  ["deployments.apps", IN_SPEC],
  ["replicasets.apps", IN_SPEC],
  ["statefulsets.apps", IN_SPEC],
  ["jobs.batch", IN_SPEC],
  ["cronjobs.batch", ["spec", "jobTemplate", ...IN_SPEC]],
]);

const VERBS: Readonly<Record<Mode, string>> = { enforce: "enforces", warn: "recommends", audit: "audits for" };

const standards = once(() => import("./standards.js"));

/** A Pod must meet the level that its namespace enforces. A workload is only warned that its Pods will not. */
export const podSecurity: AdmissionPlugin = {
  name: "PodSecurity",
  validate(request) {
    const { server, write, object, oldObject } = request;
    if (!object || write.subresource || server.release < 23) return;
    if (write.resource.key === "namespaces") return checkNamespace(request, object);
    const podPath = POD_PATHS.get(write.resource.key);
    if (!podPath) return;
    const labels = server.store.get("namespaces", "", write.namespace)?.object.metadata.labels;
    const policy = policyOf(labels, server.admission.podSecurity);
    if (Object.values(policy).every(({ level }) => level === "privileged")) return;
    // A running Pod can keep what it has, as long as it runs the same images.
    if (podPath.length === 0 && oldObject && sameValue(imagesOf(object), imagesOf(oldObject))) return;
    return checkPod(request, podPath, policy);
  },
};

function imagesOf(pod: ApiObject): (string | undefined)[] {
  const { spec } = pod as Partial<PodTemplateSpec>;
  return spec ? containersOf(spec).map(({ container }) => container.image) : [];
}

async function checkPod(request: AdmissionRequest, podPath: Path, policy: Record<Mode, Standard>): Promise<void> {
  const { server, write, object } = request;
  const { violations } = await standards();
  const pod = (valueAt(object, podPath) ?? {}) as Partial<PodTemplateSpec>;
  const findings = (mode: Mode): Finding[] => {
    const isEnforced = sameValue(policy[mode], policy.enforce);
    const why = `the namespace ${quote(write.namespace)} ${VERBS[isEnforced ? "enforce" : mode]} the Pod Security level ${describeStandard(policy[mode])}`;
    return violations(server, pod, policy[mode]).map(({ path, message }) => ({
      path: [...podPath, ...path],
      message: `${message}; ${why}`,
    }));
  };
  if (podPath.length === 0) forbidIfAny(request, CODE, findings("enforce"));
  const warnings = findings("warn");
  warn(request, CODE, warnings);
  const audited = findings("audit").filter(({ path }) => !warnings.some((other) => sameValue(other.path, path)));
  note(request, CODE, audited);
}

function checkNamespace(request: AdmissionRequest, { metadata }: ApiObject): void | Promise<void> {
  const { server, write, oldObject } = request;
  const oldLabels = oldObject?.metadata.labels;
  const findings = labelFindings(metadata.labels);
  // Labels that were already wrong can stay as they are.
  if (findings.length > 0 && !sameValue(findings, labelFindings(oldLabels))) {
    const issues = issuesOf(CODE, findings);
    throw invalidObject(write.resource, metadata.name, issues).because(issues);
  }
  if (!oldObject) return;
  const before = policyOf(oldLabels, server.admission.podSecurity).enforce;
  const after = policyOf(metadata.labels, server.admission.podSecurity).enforce;
  const isNoStricter = after.version === before.version && LEVELS.indexOf(after.level) <= LEVELS.indexOf(before.level);
  if (!isNoStricter) return warnOfRunningPods(request, after);
}

async function warnOfRunningPods(request: AdmissionRequest, standard: Standard): Promise<void> {
  const { server, write } = request;
  const { violations } = await standards();
  const [first, ...others] = server.store
    .all("pods", write.name)
    .filter(({ object }) => violations(server, object as Partial<PodTemplateSpec>, standard).length > 0)
    .map(({ name }) => name)
    .sort();
  if (first === undefined) return;
  const pods = `the Pod ${quote(first)}${others.length > 0 ? ` and ${others.length} more` : ""}`;
  const message = `the level ${describeStandard(standard)} is not met by ${pods}, which will keep running but cannot be replaced`;
  warn(request, CODE, [{ path: ["metadata", "labels", labelOf("enforce")], message }]);
}
