/** The claims that are made for each Pod: of its generic ephemeral volumes, and of devices. */
import type { Pod } from "@kubewright/core-v1";
import type { ObjectMeta } from "@kubewright/meta-v1";
import type { ApiObject, Rehearsal } from "@kubewright/sandbox/shared";
import { type Controller, fromTemplate, type Made, nameOf, ownedBy } from "./made.js";

const DEVICE_VERSIONS = ["v1", "v1beta2", "v1beta1", "v1alpha3"];

function volumeClaimsOf(pod: Pod): Made[] {
  return (pod.spec?.volumes ?? []).flatMap(({ name, ephemeral }, index) => {
    const template = ephemeral?.volumeClaimTemplate;
    if (!template) return [];
    const { labels, annotations } = template.metadata ?? {};
    const metadata = { ...ownedBy(pod), name: `${nameOf(pod)}-${name}`, labels, annotations };
    const volume = ["spec", "volumes", index];
    return {
      object: { apiVersion: "v1", kind: "PersistentVolumeClaim", metadata, spec: template.spec },
      count: 1,
      origins: [
        { part: ["metadata", "name"], from: [...volume, "name"], isDerived: true },
        ...fromTemplate([...volume, "ephemeral", "volumeClaimTemplate"]),
      ],
    };
  });
}

async function findTemplate(cluster: Rehearsal, namespace: string, name: string): Promise<ApiObject | undefined> {
  for (const version of DEVICE_VERSIONS) {
    const type = { apiVersion: `resource.k8s.io/${version}`, kind: "ResourceClaimTemplate" };
    if (await cluster.kindOf(type)) return cluster.find(type, namespace, name);
  }
  return undefined;
}

async function deviceClaimsOf(pod: Pod, cluster: Rehearsal): Promise<Made[]> {
  const claims: Made[] = [];
  for (const [index, { name, resourceClaimTemplateName: wanted }] of (pod.spec?.resourceClaims ?? []).entries()) {
    const template = wanted && (await findTemplate(cluster, pod.metadata?.namespace ?? "", wanted));
    if (!template) continue;
    const { metadata: given, spec } = (template.spec ?? {}) as { metadata?: ObjectMeta; spec?: object };
    const metadata = {
      ...ownedBy(pod),
      generateName: `${nameOf(pod)}-${name}-`,
      labels: given?.labels,
      annotations: { ...given?.annotations, "resource.kubernetes.io/pod-claim-name": name },
    };
    claims.push({
      object: { apiVersion: template.apiVersion, kind: "ResourceClaim", metadata, spec },
      count: 1,
      origins: [{ part: [], from: ["spec", "resourceClaims", index, "resourceClaimTemplateName"], isDerived: true }],
    });
  }
  return claims;
}

export const podClaims: Controller<Pod> = {
  make: async (pod, cluster) => [...volumeClaimsOf(pod), ...(await deviceClaimsOf(pod, cluster))],
};
