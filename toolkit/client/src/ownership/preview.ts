import type { KubernetesObject } from "@kubewright/core-utils";
import { overlayOwned } from "@kubewright/merge/shared";
import type { ManagedFieldsEntry } from "@kubewright/meta-v1";
import type { Address } from "../address.js";
import { patch, type WriteSettings } from "../calls/write.js";
import type { Session } from "../http/session.js";
import { isSecret, type StoredObject, type UntypedObject } from "../resource.js";
import { withoutDropped } from "./field-paths.js";
import { entriesOf, fieldsOfAll } from "./managers.js";

/** The fields that a manifest asks for. The server keeps a Secret's `stringData` under `data`. */
export function wantedBy(manifest: KubernetesObject): object {
  if (!isSecret(manifest)) return manifest;
  const { data, stringData } = manifest as UntypedObject;
  return stringData ? { ...manifest, data: { ...Object(data), ...Object(stringData) } } : manifest;
}

/** An object without the fields that only these entries own and that the manifest leaves out. */
export function withoutFieldsOf(
  object: StoredObject,
  given: readonly ManagedFieldsEntry[],
  manifest: KubernetesObject,
): StoredObject {
  const others = entriesOf(object).filter((entry) => !given.includes(entry));
  return withoutDropped(object, wantedBy(manifest), fieldsOfAll(given), fieldsOfAll(others)) as StoredObject;
}

/** A manifest laid over the live object, for when the server cannot be asked to do that. */
export function laidOver(live: StoredObject, manifest: KubernetesObject): StoredObject {
  const merged = overlayOwned(live, manifest, fieldsOfAll(entriesOf(live))) as StoredObject;
  return { ...merged, metadata: { ...live.metadata, ...merged.metadata } };
}

/** What the server would make of `live` becoming `target`: defaulted, admitted and validated. It needs only `patch`. */
export function tryOut(
  session: Session,
  address: Address,
  live: StoredObject,
  target: StoredObject,
  settings: WriteSettings,
): Promise<StoredObject> {
  const operations = Object.keys({ ...live, ...target }).map((key) => {
    const path = `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
    return target[key] === undefined ? { op: "remove", path } : { op: "add", path, value: target[key] };
  });
  return patch(session, address, "json", operations, { ...settings, dryRun: true, onWarning() {} });
}
