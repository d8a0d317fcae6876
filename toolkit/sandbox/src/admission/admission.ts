import { checkNames } from "../names.js";
import type { PodSecurityLevel } from "../types.js";
import { defaultTolerationSeconds } from "./default-toleration-seconds.js";
import { namespaceLifecycle } from "./namespace-lifecycle.js";
import { notEnforced } from "./not-enforced.js";
import { persistentVolumeClaimResize } from "./persistent-volume-claim-resize.js";
import type { AdmissionPlugin, AdmissionRequest } from "./plugin.js";
import { LEVELS } from "./pod-security/levels.js";
import { mutatingAdmissionPolicy, validatingAdmissionPolicy } from "./policy/plugins.js";
import { storageObjectInUseProtection } from "./storage-object-in-use-protection.js";
import { taintNodesByCondition } from "./taint-nodes-by-condition.js";
import { webhooks } from "./webhooks.js";

/** The plugins that a server has on by default, in the order in which it runs them. A bare name does nothing here. */
const PLUGINS: readonly AdmissionPlugin[] = [
  namespaceLifecycle,
  notEnforced("LimitRanger", "limitranges"),
  { name: "ServiceAccount" },
  taintNodesByCondition,
  notEnforced("PodSecurity", "namespaces", ({ metadata }) =>
    Object.keys(metadata.labels ?? {}).some((key) => key.startsWith("pod-security.kubernetes.io/")),
  ),
  { name: "Priority" },
  defaultTolerationSeconds,
  { name: "DefaultStorageClass" },
  storageObjectInUseProtection,
  persistentVolumeClaimResize,
  { name: "RuntimeClass" },
  { name: "CertificateApproval" },
  { name: "CertificateSigning" },
  { name: "ClusterTrustBundleAttest" },
  { name: "CertificateSubjectRestriction" },
  { name: "DefaultIngressClass" },
  { name: "PodTopologyLabels" },
  mutatingAdmissionPolicy,
  webhooks("MutatingAdmissionWebhook", "mutate", "mutatingwebhookconfigurations.admissionregistration.k8s.io"),
  validatingAdmissionPolicy,
  webhooks("ValidatingAdmissionWebhook", "validate", "validatingwebhookconfigurations.admissionregistration.k8s.io"),
  notEnforced("ResourceQuota", "resourcequotas"),
];

/** Every plugin mutates before any validates. */
export class Admission {
  /** The level that is enforced in a namespace whose labels name none. */
  readonly podSecurity: PodSecurityLevel;
  readonly #plugins: readonly AdmissionPlugin[];

  constructor(disabled: readonly string[], podSecurity: PodSecurityLevel = "privileged") {
    checkNames("podSecurity", [podSecurity], LEVELS);
    this.podSecurity = podSecurity;
    const names = PLUGINS.map(({ name }) => name);
    checkNames("disableAdmissionPlugins", disabled, names);
    this.#plugins = PLUGINS.filter(({ name }) => !disabled.includes(name));
  }

  async mutate(request: AdmissionRequest): Promise<void> {
    await this.#run("mutate", request);
    if (this.#plugins.some((plugin) => plugin.wantsSecondPass?.(request))) await this.#run("mutate", request);
  }

  validate(request: AdmissionRequest): Promise<void> {
    return this.#run("validate", request);
  }

  async #run(phase: "mutate" | "validate", request: AdmissionRequest): Promise<void> {
    for (const plugin of this.#plugins) {
      const pending = plugin[phase]?.(request);
      if (pending) await pending;
    }
  }
}
