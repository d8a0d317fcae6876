import { valueAt } from "@kubewright/core-utils/rules";
import { checkNames } from "../names.js";
import { StatusError } from "../status.js";
import type { PodSecurityLevel } from "../types.js";
import { SYSTEM } from "../writes/write.js";
import { certificateSubjectRestriction } from "./certificate-subject-restriction.js";
import { defaultIngressClass } from "./default-ingress-class.js";
import { defaultStorageClass } from "./default-storage-class.js";
import { defaultTolerationSeconds } from "./default-toleration-seconds.js";
import { limitRanger } from "./limit-ranger/plugin.js";
import { namespaceLifecycle } from "./namespace-lifecycle.js";
import { persistentVolumeClaimResize } from "./persistent-volume-claim-resize.js";
import type { AdmissionPlugin, AdmissionRequest } from "./plugin.js";
import { podSecurity } from "./pod-security/plugin.js";
import { LEVELS } from "./pod-security/policy.js";
import { podTopologyLabels } from "./pod-topology-labels.js";
import { mutatingAdmissionPolicy, validatingAdmissionPolicy } from "./policy/plugins.js";
import { priority } from "./priority.js";
import { resourceQuota } from "./resource-quota/plugin.js";
import { runtimeClass } from "./runtime-class.js";
import { serviceAccount } from "./service-account.js";
import { storageObjectInUseProtection } from "./storage-object-in-use-protection.js";
import { taintNodesByCondition } from "./taint-nodes-by-condition.js";
import { webhooks } from "./webhooks.js";

/**
 * The plugins that a server has on by default, in the order in which it runs them. A bare name has nothing to do here:
 * it asks for a permission, which an administrator has, or guards a subresource that the sandbox does not serve.
 */
const PLUGINS: readonly AdmissionPlugin[] = [
  namespaceLifecycle,
  limitRanger,
  serviceAccount,
  taintNodesByCondition,
  podSecurity,
  priority,
  defaultTolerationSeconds,
  defaultStorageClass,
  storageObjectInUseProtection,
  persistentVolumeClaimResize,
  runtimeClass,
  { name: "CertificateApproval" },
  { name: "CertificateSigning" },
  { name: "ClusterTrustBundleAttest" },
  certificateSubjectRestriction,
  defaultIngressClass,
  podTopologyLabels,
  { name: "NodeDeclaredFeatureValidator" },
  { name: "PodResizeValidator" },
  mutatingAdmissionPolicy,
  webhooks("MutatingAdmissionWebhook", "mutate", "mutatingwebhookconfigurations.admissionregistration.k8s.io"),
  validatingAdmissionPolicy,
  webhooks("ValidatingAdmissionWebhook", "validate", "validatingwebhookconfigurations.admissionregistration.k8s.io"),
  resourceQuota,
];

/** Every plugin mutates before any validates. */
export class Admission {
  /** The level that is enforced in a namespace whose labels name none. */
  readonly podSecurity: PodSecurityLevel;
  readonly #plugins: readonly AdmissionPlugin[];

  constructor(disabled: readonly string[], level: PodSecurityLevel = "privileged") {
    checkNames("podSecurity", [level], LEVELS);
    this.podSecurity = level;
    const names = PLUGINS.map(({ name }) => name);
    checkNames("disableAdmissionPlugins", disabled, names);
    this.#plugins = PLUGINS.filter(({ name }) => !disabled.includes(name));
  }

  /** Says whether a policy has rewritten the object. */
  async mutate(request: AdmissionRequest): Promise<boolean> {
    if (request.write.user === SYSTEM) return this.#complete(request).then(() => false);
    await this.#run("mutate", request);
    const isRewritten = this.#plugins.some((plugin) => plugin.wantsSecondPass?.(request));
    if (isRewritten) await this.#run("mutate", request);
    return isRewritten;
  }

  async validate(request: AdmissionRequest): Promise<void> {
    if (request.write.user !== SYSTEM) await this.#run("validate", request);
  }

  /**
   * What a sandbox holds at its start may be older than the rules around it, so it needs only its namespace. It gets
   * what the plugins can add, unless its uid shows that it has been through a cluster's.
   */
  async #complete(request: AdmissionRequest): Promise<void> {
    const isSaved = valueAt(request.write.body, ["metadata", "uid"]) !== undefined;
    for (const plugin of this.#plugins) {
      const isEssential = plugin === namespaceLifecycle;
      try {
        const pending = (isEssential || !isSaved) && plugin.mutate?.(request);
        if (pending) await pending;
      } catch (error) {
        if (isEssential || !(error instanceof StatusError)) throw error;
      }
    }
  }

  async #run(phase: "mutate" | "validate", request: AdmissionRequest): Promise<void> {
    for (const plugin of this.#plugins) {
      const pending = plugin[phase]?.(request);
      if (pending) await pending;
    }
  }
}
