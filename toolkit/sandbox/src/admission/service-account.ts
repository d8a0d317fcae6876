import { type Path, quote } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import type { Pod, PodSpec, ServiceAccount, Volume } from "@kubewright/core-v1";
import { containersOf } from "./containers.js";
import {
  type AdmissionPlugin,
  type AdmissionRequest,
  created,
  type Finding,
  forbidden,
  forbidIfAny,
} from "./plugin.js";

const CODE = "admission/service-account";
const NAME_PATH = ["spec", "serviceAccountName"];
const TOKEN_FOLDER = "/var/run/secrets/kubernetes.io/serviceaccount";
const TOKEN_VOLUME_PREFIX = "kube-api-access-";
const SPELLINGS_OF_TRUE = ["1", "t", "T", "true", "True", "TRUE"];

/** A Pod runs as an account that exists, and gets that account's token and pull secrets. */
export const serviceAccount: AdmissionPlugin = {
  name: "ServiceAccount",
  mutate(request) {
    const pod = created<Pod>(request, "pods");
    if (!pod?.spec) return;
    const { spec } = pod;
    if (!isMirror(pod)) {
      spec.serviceAccountName ||= "default";
      spec.serviceAccount = spec.serviceAccountName;
      const account = accountOf(request, spec);
      if (spec.automountServiceAccountToken ?? account.automountServiceAccountToken ?? true) mountToken(request, spec);
      if (!spec.imagePullSecrets?.length && account.imagePullSecrets?.length) {
        spec.imagePullSecrets = structuredClone(account.imagePullSecrets);
      }
    }
    checkReferences(request);
  },
  validate: checkReferences,
};

/** A kubelet's copy of a Pod that it runs from a file. */
function isMirror({ metadata }: Pod): boolean {
  return metadata?.annotations?.["kubernetes.io/config.mirror"] !== undefined;
}

function accountOf(request: AdmissionRequest, { serviceAccountName: name = "" }: PodSpec): ServiceAccount {
  const { namespace } = request.write;
  const account = request.server.store.get("serviceaccounts", namespace, name)?.object;
  if (account) return account as ServiceAccount;
  const message = `there is no ServiceAccount ${quote(name)} in the namespace ${quote(namespace)}`;
  const missing = { apiVersion: "v1", kind: "ServiceAccount", namespace, name };
  throw forbidden(request, CODE, [{ path: NAME_PATH, message, missing }]);
}

function mountToken({ server }: AdmissionRequest, spec: PodSpec): void {
  const lacking = [...(spec.initContainers ?? []), ...(spec.containers ?? [])].filter(
    ({ volumeMounts }) => !volumeMounts?.some(({ mountPath }) => mountPath === TOKEN_FOLDER),
  );
  if (lacking.length === 0) return;
  const own = spec.volumes?.find(({ name }) => name?.startsWith(TOKEN_VOLUME_PREFIX));
  const name = own?.name ?? TOKEN_VOLUME_PREFIX + server.random.nameSuffix();
  for (const container of lacking) {
    container.volumeMounts = [...(container.volumeMounts ?? []), { name, readOnly: true, mountPath: TOKEN_FOLDER }];
  }
  if (!own) spec.volumes = [...(spec.volumes ?? []), tokenVolume(name)];
}

function tokenVolume(name: string): Volume {
  const namespace = { path: "namespace", fieldRef: { apiVersion: "v1", fieldPath: "metadata.namespace" } };
  const sources = [
    { serviceAccountToken: { path: "token", expirationSeconds: 3607 } },
    { configMap: { name: "kube-root-ca.crt", items: [{ key: "ca.crt", path: "ca.crt" }] } },
    { downwardAPI: { items: [namespace] } },
  ];
  return { name, projected: { defaultMode: 0o644, sources } };
}

function checkReferences(request: AdmissionRequest): void {
  const pod = created<Pod>(request, "pods");
  if (!pod?.spec) return;
  const { spec } = pod;
  forbidIfAny(request, CODE, isMirror(pod) ? mirrorFindings(spec) : unlistedSecrets(spec, accountOf(request, spec)));
}

function unlistedSecrets(spec: PodSpec, account: ServiceAccount): Finding[] {
  const enforces = account.metadata?.annotations?.["kubernetes.io/enforce-mountable-secrets"] ?? "";
  if (!SPELLINGS_OF_TRUE.includes(enforces)) return [];
  const unlisted = (paths: readonly Path[], list: "secrets" | "imagePullSecrets"): Finding[] =>
    paths.flatMap((path) => {
      const name = String(valueAt({ spec }, path) ?? "");
      if (account[list]?.some((listed) => (listed.name ?? "") === name)) return [];
      const message = `${quote(name)} must be among the ${list} of the ServiceAccount ${quote(spec.serviceAccountName ?? "")}, which allows no others`;
      return { path, message };
    });
  return [
    ...unlisted([...inVolumes(spec, [["secret", "secretName"]]), ...inEnvironments(spec)], "secrets"),
    ...unlisted(inPullSecrets(spec), "imagePullSecrets"),
  ];
}

const SECRETS_IN_VOLUMES: readonly Path[] = [
  ["secret", "secretName"],
  ["azureFile", "secretName"],
  ["csi", "nodePublishSecretRef", "name"],
  ...["cephfs", "cinder", "flexVolume", "iscsi", "rbd", "scaleIO", "storageos"].map((type) => [
    type,
    "secretRef",
    "name",
  ]),
];

function mirrorFindings(spec: PodSpec): Finding[] {
  const projections = (spec.volumes ?? []).flatMap(({ projected }, volume) =>
    (projected?.sources ?? []).flatMap((_, source) => {
      const path = ["spec", "volumes", volume, "projected", "sources", source];
      return [
        [...path, "serviceAccountToken"],
        [...path, "secret", "name"],
      ];
    }),
  );
  return [
    NAME_PATH,
    ...inPullSecrets(spec),
    ...inEnvironments(spec),
    ...inVolumes(spec, SECRETS_IN_VOLUMES),
    ...projections,
  ]
    .filter((path) => valueAt({ spec }, path))
    .map((path) => ({ path, message: "must be left out of a mirror Pod, which can use no account and no Secret" }));
}

// These give the paths of the fields that name a Secret.

function inVolumes({ volumes = [] }: PodSpec, fields: readonly Path[]): Path[] {
  return volumes.flatMap((volume, index) =>
    fields.filter((field) => valueAt(volume, field.slice(0, -1))).map((field) => ["spec", "volumes", index, ...field]),
  );
}

function inEnvironments(spec: PodSpec): Path[] {
  return containersOf(spec).flatMap(({ container: { env = [], envFrom = [] }, path }) => [
    ...env.flatMap(({ valueFrom }, index) =>
      valueFrom?.secretKeyRef ? [[...path, "env", index, "valueFrom", "secretKeyRef", "name"]] : [],
    ),
    ...envFrom.flatMap(({ secretRef }, index) => (secretRef ? [[...path, "envFrom", index, "secretRef", "name"]] : [])),
  ]);
}

function inPullSecrets({ imagePullSecrets = [] }: PodSpec): Path[] {
  return imagePullSecrets.map((_, index) => ["spec", "imagePullSecrets", index, "name"]);
}
