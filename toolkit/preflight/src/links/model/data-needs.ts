import type { Cursor } from "./cursor.js";
import { containersOf } from "./workloads.js";

/** A Pod's use of a ConfigMap or a Secret. */
export interface DataNeed {
  readonly type: "ConfigMap" | "Secret";
  readonly name: Cursor;
  readonly keys: readonly Cursor[];
  /** The name of the volume, if it is one. */
  readonly volume?: Cursor;
}

const DRIVERS_WITH_SECRET = ["cephfs", "cinder", "flexVolume", "iscsi", "rbd", "scaleIO", "storageos"];

/** What a Pod cannot start without, so nothing that is or may be `optional`. */
export function dataNeedsOf(podSpec: Cursor): DataNeed[] {
  const ofContainers = containersOf(podSpec).flatMap((container) => [
    ...container.at("env").items.flatMap((variable) => {
      const source = variable.at("valueFrom");
      return [...need("ConfigMap", source.at("configMapKeyRef")), ...need("Secret", source.at("secretKeyRef"))];
    }),
    ...container
      .at("envFrom")
      .items.flatMap((one) => [...need("ConfigMap", one.at("configMapRef")), ...need("Secret", one.at("secretRef"))]),
  ]);
  const ofVolumes = podSpec
    .at("volumes")
    .items.flatMap((volume) => needsOfVolume(volume).map((one) => ({ ...one, volume: volume.at("name") })));
  return [...ofContainers, ...ofVolumes];
}

function needsOfVolume(volume: Cursor): DataNeed[] {
  return [
    ...need("ConfigMap", volume.at("configMap")),
    ...need("Secret", volume.at("secret"), "secretName"),
    ...volume
      .at("projected", "sources")
      .items.flatMap((one) => [...need("ConfigMap", one.at("configMap")), ...need("Secret", one.at("secret"))]),
    ...need("Secret", volume.at("csi", "nodePublishSecretRef")),
    ...need("Secret", volume.at("azureFile"), "secretName"),
    ...DRIVERS_WITH_SECRET.flatMap((driver) => need("Secret", volume.at(driver, "secretRef"))),
  ];
}

function need(type: DataNeed["type"], source: Cursor, nameField = "name"): DataNeed[] {
  if (!source.isSet || source.at("optional").mayBe(true)) return [];
  const keys = [source, ...source.at("items").items].map((one) => one.at("key"));
  return [{ type, name: source.at(nameField), keys }];
}

/** Whether a container uses the volume. The kubelet does not set up one that none does. */
export function isMounted(podSpec: Cursor, { text }: Cursor): boolean {
  const mounts = (container: Cursor) =>
    ["volumeMounts", "volumeDevices"].some((list) => container.at(list).mayHave((one) => one.at("name").mayBe(text)));
  return text !== undefined && containersOf(podSpec).some(mounts);
}
