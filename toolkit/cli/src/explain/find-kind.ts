import { builtInKinds, type CatalogEntry } from "@kubewright/catalog";
import { type AnyKind, inRange, nearest, quote } from "@kubewright/core-utils";
import { CommandError } from "../exit.js";

/** The short names that kubectl's users type. */
const SHORT_NAMES = new Map(
  Object.entries({
    cj: "cronjobs",
    cm: "configmaps",
    crd: "customresourcedefinitions",
    crds: "customresourcedefinitions",
    csr: "certificatesigningrequests",
    deploy: "deployments",
    ds: "daemonsets",
    ep: "endpoints",
    ev: "events",
    hpa: "horizontalpodautoscalers",
    ing: "ingresses",
    limits: "limitranges",
    netpol: "networkpolicies",
    no: "nodes",
    ns: "namespaces",
    pc: "priorityclasses",
    pdb: "poddisruptionbudgets",
    po: "pods",
    pv: "persistentvolumes",
    pvc: "persistentvolumeclaims",
    quota: "resourcequotas",
    rc: "replicationcontrollers",
    rs: "replicasets",
    sa: "serviceaccounts",
    sc: "storageclasses",
    sts: "statefulsets",
    svc: "services",
  }),
);

/** Stable before beta before alpha, then the higher version, then the core group. */
function maturity({ apiVersion }: AnyKind): number {
  const [, major, stage, minor = 0] = /v(\d+)(?:(alpha|beta)(\d+))?$/.exec(apiVersion) ?? [];
  const stability = stage === undefined ? 2 : Number(stage === "beta");
  return stability * 10_000 + Number(major) * 100 + Number(minor) + (apiVersion.includes("/") ? 0 : 0.5);
}

export interface KindChoice {
  readonly kind: AnyKind;
  /** The other versions and groups that have a kind of this name. */
  readonly otherApiVersions: readonly string[];
}

/** The kind that a name, plural or short name means: in `apiVersion` if given, else the best that the release serves. */
export async function chooseKind(name: string, apiVersion: string | undefined, release: number): Promise<KindChoice> {
  const wanted = SHORT_NAMES.get(name.toLowerCase()) ?? name.toLowerCase();
  const isWanted = ({ kind, plural }: CatalogEntry) => kind.toLowerCase() === wanted || plural === wanted;
  const kinds = await Promise.all(builtInKinds.filter(isWanted).map((entry) => entry.load()));
  if (kinds.length === 0) {
    const guess = nearest(name, new Set(builtInKinds.map((entry) => entry.kind)));
    throw new CommandError(`no built-in kind is called ${quote(name)}${guess ? `; did you mean ${guess}?` : ""}`);
  }
  const isServed = (kind: AnyKind) => Number(inRange(release, kind.releases));
  kinds.sort((a, b) => isServed(b) - isServed(a) || maturity(b) - maturity(a));
  const kind = kinds.find((candidate) => apiVersion === undefined || candidate.apiVersion === apiVersion);
  const otherApiVersions = kinds.filter((other) => other !== kind).map((other) => other.apiVersion);
  if (kind) return { kind, otherApiVersions };
  throw new CommandError(
    `${quote(name)} is not in ${quote(apiVersion ?? "")}; it is in ${otherApiVersions.join(", ")}`,
  );
}
