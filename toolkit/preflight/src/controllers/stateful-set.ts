import type { StatefulSet } from "@kubewright/apps-v1";
import type { Rehearsal } from "@kubewright/sandbox/shared";
import { type Controller, fromName, fromTemplate, type Made, nameOf, podOf, TEMPLATE } from "./made.js";
import { hashOf, revisionName, revisionOf } from "./revisions.js";

const CLAIM = { apiVersion: "v1", kind: "PersistentVolumeClaim" };
const [REVISION_LABEL, NAME_LABEL] = ["controller-revision-hash", "statefulset.kubernetes.io/pod-name"];

function ordinalsOf({ spec }: StatefulSet): { first: number; count: number } {
  return { first: spec?.ordinals?.start ?? 0, count: spec?.replicas ?? 1 };
}

/** One claim for each template, which stands for those of all Pods whose claim the cluster does not have yet. */
async function claimsOf(set: StatefulSet, cluster: Rehearsal): Promise<Made[]> {
  const { volumeClaimTemplates = [], selector } = set.spec ?? {};
  if (volumeClaimTemplates.length === 0) return [];
  // Whatever its retention policy, a claim gets an owner only after it has been admitted.
  const namespace = set.metadata?.namespace;
  const { first, count } = ordinalsOf(set);
  const held = (await cluster.list(CLAIM, namespace)).map(nameOf);
  return volumeClaimTemplates.flatMap((template, index) => {
    const prefix = `${nameOf(template)}-${nameOf(set)}-`;
    const suffixes = held.flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
    const ordinals = suffixes.filter((suffix) => /^(?:0|[1-9]\d*)$/.test(suffix)).map(Number);
    const present = new Set(ordinals.filter((ordinal) => ordinal >= first && ordinal < first + Math.max(count, 1)));
    if (present.size > 0 && present.size >= count) return [];
    let ordinal = first;
    while (present.has(ordinal)) ordinal++;
    const { labels, annotations, finalizers } = template.metadata ?? {};
    const metadata = {
      name: prefix + ordinal,
      namespace,
      labels: { ...labels, ...selector?.matchLabels },
      annotations,
      finalizers,
    };
    const origins = fromTemplate(["spec", "volumeClaimTemplates", index]);
    return { object: { ...CLAIM, metadata, spec: template.spec }, count: count - present.size, origins };
  });
}

/** The last Pod has the longest name, so it stands for all. */
function lastPodOf(set: StatefulSet, revision: string): Made {
  const { template, volumeClaimTemplates = [], serviceName } = set.spec ?? {};
  const { first, count } = ordinalsOf(set);
  const ordinal = String(first + Math.max(count - 1, 0));
  const name = `${nameOf(set)}-${ordinal}`;
  const labels = { [REVISION_LABEL]: revision, [NAME_LABEL]: name, "apps.kubernetes.io/pod-index": ordinal };

  // A claim's volume comes first, and replaces one of the same name.
  const claimed = [...new Set(volumeClaimTemplates.map(nameOf))];
  const own = [...(template?.spec?.volumes ?? []).entries()].filter(([, volume]) => !claimed.includes(volume.name));
  const volumes = [
    ...claimed.map((claim) => ({ name: claim, persistentVolumeClaim: { claimName: `${claim}-${name}` } })),
    ...own.map(([, volume]) => volume),
  ];
  const volumeOrigins = [
    ...claimed
      .map((claim) => volumeClaimTemplates.findIndex((one) => nameOf(one) === claim))
      .map((index) => ({
        from: ["spec", "volumeClaimTemplates", index, "metadata", "name"],
        isDerived: true,
      })),
    ...own.map(([index]) => ({ from: [...TEMPLATE, "spec", "volumes", index] })),
  ];
  const spec = { ...template?.spec, volumes, hostname: name, subdomain: serviceName || undefined };
  return {
    object: { ...podOf(set, template, { name, labels }), spec },
    count,
    origins: [
      ...fromName(["metadata", "labels", REVISION_LABEL], ["metadata", "labels", NAME_LABEL], ["spec", "hostname"]),
      { part: ["spec", "subdomain"], from: ["spec", "serviceName"], isDerived: true },
      ...volumeOrigins.map((origin, index) => ({ ...origin, part: ["spec", "volumes", index] })),
      ...fromTemplate(),
    ],
  };
}

export const statefulSets: Controller<StatefulSet> = {
  async make(set, cluster) {
    const hash = hashOf(set.spec?.template);
    return [
      revisionOf(set, set.spec?.template, { hash, label: "controller.kubernetes.io/hash" }),
      ...(await claimsOf(set, cluster)),
      lastPodOf(set, revisionName(set, hash)),
    ];
  },
  running: ({ status }) => (status?.observedGeneration ? status.replicas : undefined),
  keepsPods: ({ spec }) =>
    spec?.updateStrategy?.type === "OnDelete" ||
    (spec?.updateStrategy?.rollingUpdate?.partition ?? 0) >= Math.max(spec?.replicas ?? 1, 1),
};
