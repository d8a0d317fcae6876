/** Secrets without their values, and how one is made fit to deploy over. */
import { DEFAULT_FIELD_MANAGER, predecessorsIn } from "@kubewright/client/shared";
import { quote, UNKNOWN } from "@kubewright/core-utils";
import type { Fields } from "@kubewright/core-utils/rules";
import type { Applier } from "../deploy/merge.js";
import { Cursor } from "../links/model/cursor.js";
import { typeOf } from "../links/model/held.js";

const WITHHELD = "kubewright/values-withheld";
const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

/** Tools copy a Secret into its annotations, compressed or hashed too, so only those known to hold names are kept. */
const HARMLESS = /^(?:kubernetes\.io\/service-account\.(?:name|uid)|meta\.helm\.sh\/release-name(?:space)?)$/;

/** No Secret has this version, so a server refuses to overwrite the real one with the blank. */
const STALE_VERSION = "1";

/** `{}`, which every type of Secret takes under each of its keys. */
const STAND_IN = "e30=";

/** Helm's records hold whole releases, Secrets and all, and no Pod refers to one. */
export const NO_HELM_SECRETS = "type!=helm.sh/release.v1";

/** Whether it is a ConfigMap in which Helm keeps a release. */
export function isHelmRecord({ kind, metadata }: Fields): boolean {
  const labels = new Cursor(metadata).at("labels");
  const isOwned = labels.at("owner").value === "helm" || labels.at("OWNER").value === "TILLER";
  return kind === "ConfigMap" && isOwned && (labels.at("status").isSet || labels.at("STATUS").isSet);
}

const mapOf = (map: Cursor, valueAt: (key: string, old: Cursor) => unknown): Fields =>
  Object.fromEntries((map.keys ?? []).map((key) => [key, valueAt(key, map.at(key))]));

/** A Secret as a server gave it, with its keys and without their values. */
export function withoutValues(secret: Fields): Fields {
  const { apiVersion, kind, metadata, type, immutable } = secret;
  const [given, data] = [new Cursor(metadata), new Cursor(secret.data)];
  const encoded = (data.keys ?? []).flatMap((key) => data.at(key).text ?? []);
  const values = [...encoded, ...encoded.flatMap((value) => Buffer.from(value, "base64").toString().trim() || [])];
  const labels = mapOf(given.at("labels"), (_, { text = "" }) =>
    values.some((one) => text.includes(one)) ? "" : text,
  );
  const annotations = mapOf(given.at("annotations"), (key, { value }) => (HARMLESS.test(key) ? value : ""));
  delete annotations[LAST_APPLIED];
  return {
    apiVersion,
    kind,
    metadata: {
      ...(metadata as Fields),
      resourceVersion: STALE_VERSION,
      ...(given.at("labels").isSet && { labels }),
      annotations: { ...annotations, [WITHHELD]: "true" },
    },
    type,
    ...(immutable !== undefined && { immutable }),
    data: mapOf(data, () => ""),
  };
}

/** Whether `withoutValues` made the object. */
export function lacksValues(object: Fields): boolean {
  const cursor = new Cursor(object);
  return typeOf(cursor) === "Secret" && cursor.at("metadata", "annotations", WITHHELD).text !== undefined;
}

/**
 * Takes each withheld value to be what `input` gives, so that applying that neither changes it nor conflicts. With no
 * input of its name, the values are unknown.
 */
export function withValuesOf(withheld: Fields, input: object | undefined): Fields {
  const [secret, given] = [new Cursor(withheld), new Cursor(input)];
  const restored = (field: string) =>
    mapOf(secret.at("metadata", field), (key, { text }) => text ?? given.at("metadata", field, key).value ?? "");
  const { [WITHHELD]: _, ...annotations } = restored("annotations");
  const data = mapOf(secret.at("data"), (key) => {
    const plain = given.at("stringData", key).value;
    if (typeof plain === "string") return Buffer.from(plain).toString("base64");
    const encoded = input ? (plain ?? given.at("data", key).value) : UNKNOWN;
    return typeof encoded === "string" || encoded === UNKNOWN ? encoded : STAND_IN;
  });
  return { ...withheld, metadata: { ...(withheld.metadata as Fields), labels: restored("labels"), annotations }, data };
}

/** Why a change of the withheld values would be refused; undefined if it would not. */
export function whyValuesMatter(withheld: Fields, applier: Applier): string | undefined {
  const { fieldManager = DEFAULT_FIELD_MANAGER, force, takeOver } = applier;
  if (withheld.immutable === true) return "it is immutable";
  const replaced: readonly unknown[] = predecessorsIn(withheld as never, { fieldManager, takeOver });
  const isRival = (entry: Cursor) =>
    entry.at("manager").value !== fieldManager &&
    !replaced.includes(entry.value) &&
    entry.at("fieldsV1", "f:data").isSet;
  const rival = force ? undefined : new Cursor(withheld).at("metadata", "managedFields").items.find(isRival);
  return rival && `the manager ${quote(rival.at("manager").text ?? "")} has set them`;
}
