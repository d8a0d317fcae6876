import { formatPath, itemsAt, type Json, type JsonObject, type Path, valueAt, withValue } from "../json.js";
import { toleratedByDefault } from "../server/left-out.js";

interface Addition {
  readonly why: string;
  /** All kinds if absent. */
  readonly kinds?: readonly string[];
  /** Paths with `[]` for any index. */
  readonly field: RegExp;
  /** The server replaces what was sent. Otherwise it only fills a gap, and a value that was sent is still compared. */
  readonly overwrites?: true;
}

const jobLabel = String.raw`(\.|\[batch\.kubernetes\.io/)(controller-uid|job-name)\]?`;

/** Fields whose values come from the cluster, so that no offline default can know them. */
const additions: readonly Addition[] = [
  {
    why: "storage keeps these for every object",
    field:
      /^metadata\.(uid|resourceVersion|generation|managedFields|selfLink|(creation|deletion)Timestamp|deletionGracePeriodSeconds)$/,
    overwrites: true,
  },
  { why: "the request's URL gives the namespace", field: /^metadata\.namespace$/, overwrites: true },
  { why: "generateName gets a random suffix", field: /^metadata\.name$/ },
  { why: "status belongs to controllers, and a create resets it", field: /^status$/, overwrites: true },
  {
    why: "addresses, their families and node ports are allocated",
    kinds: ["Service"],
    field: /^spec\.(clusterIPs?|ipFamilies|ipFamilyPolicy|healthCheckNodePort|ports\[\]\.nodePort)$/,
  },
  {
    why: "a Job's selector and its labels are made from the new uid and name",
    kinds: ["Job"],
    field: new RegExp(String.raw`^(spec\.selector\.matchLabels|(spec\.template\.)?metadata\.labels)${jobLabel}$`),
  },
  { why: "a device's taint gets the present time", kinds: ["DeviceTaintRule", "ResourceSlice"], field: /\.timeAdded$/ },
  {
    why: "the requester's identity is recorded",
    kinds: ["CertificateSigningRequest"],
    field: /^spec\.(username|uid|groups|extra)$/,
    overwrites: true,
  },
];

export function isAddedByCluster(kind: string, path: Path, sent: Json | undefined): boolean {
  const field = formatPath(path).replace(/\[\d+\]/g, "[]");
  const isGap = !sent || (Array.isArray(sent) && sent.length === 0);
  return additions.some(
    (addition) =>
      (addition.kinds?.includes(kind) ?? true) && (addition.overwrites || isGap) && addition.field.test(field),
  );
}

const hasKeyIn = (keys: readonly Json[]) => (item: Json) => keys.includes(valueAt(item, ["key"]) ?? null);

/** The items that admission plugins append to lists, by kind. */
const appended: Readonly<Record<string, { list: Path; matches: (item: Json) => boolean }>> = {
  Pod: { list: ["spec", "tolerations"], matches: hasKeyIn(toleratedByDefault) },
  Node: { list: ["spec", "taints"], matches: hasKeyIn(["node.kubernetes.io/not-ready"]) },
  PersistentVolume: { list: ["metadata", "finalizers"], matches: (item) => item === "kubernetes.io/pv-protection" },
  PersistentVolumeClaim: {
    list: ["metadata", "finalizers"],
    matches: (item) => item === "kubernetes.io/pvc-protection",
  },
  VolumeAttributesClass: {
    list: ["metadata", "finalizers"],
    matches: (item) => item === "kubernetes.io/vac-protection",
  },
};

export function withoutAdmittedItems(answer: JsonObject, sent: JsonObject): JsonObject {
  const rule = appended[String(sent.kind)];
  if (!rule) return answer;
  const sentCount = itemsAt(sent, rule.list).length;
  const items = itemsAt(answer, rule.list).filter((item, index) => index < sentCount || !rule.matches(item));
  return withValue(answer, rule.list, items.length > 0 ? items : undefined);
}
