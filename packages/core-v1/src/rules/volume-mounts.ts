/** How a container uses its pod's volumes. */
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  forbidden,
  ifKnown,
  oneOf,
  type Place,
  placed,
  repeats,
  required,
  requiredAnd,
  when,
} from "@kubewright/core-utils/rules";
import type { Volume, VolumeDevice, VolumeMount } from "../generated/types.js";
import { noParentSteps, relativePath } from "./paths.js";
import type { AnyContainer } from "./pod-containers.js";

type Mount = Draft<VolumeMount>;

/** What a container can refer to. */
export interface PodVolumes {
  /** The volumes that the server accepts, by name. */
  readonly valid: Map<string, Draft<Volume>>;
  /** The names of the volumes that it refuses. */
  readonly refused: Set<string>;
  /** The names of the volumes that it drops, together with their mounts. */
  readonly dropped: Set<string>;
  /** False when a name is not known, so that any reference may be good. */
  complete: boolean;
}

// The server leaves the index out of these fields' names.
const unnumbered = <Value>(check: Check<Value>): Check<Value> =>
  placed((at) => at.called((field) => field.replace(/\[\d+\](\.\w+)$/, "$1")), check);

const recursiveReadOnlyFits: Check<Mount> = all(
  when(({ readOnly }) => !readOnly, fields({ recursiveReadOnly: unnumbered(forbidden("needs readOnly to be true")) })),
  when(
    ({ mountPropagation = "None" }) => mountPropagation !== "None",
    fields({ recursiveReadOnly: unnumbered(forbidden("needs mountPropagation to be None or left out")) }),
  ),
);

const mount: Check<Mount> = all(
  fields({
    name: required,
    mountPath: required,
    subPath: unnumbered(relativePath),
    subPathExpr: unnumbered(relativePath),
    mountPropagation: unnumbered(oneOf("None", "HostToContainer", "Bidirectional")),
    recursiveReadOnly: unnumbered(oneOf("Disabled", "IfPossible", "Enabled")),
  }),
  when(
    (mount) => mount.subPathExpr !== undefined && mount.subPath !== undefined,
    (_, at) => at.field("subPathExpr").invalid("must be left out when subPath is set"),
  ),
  when(({ recursiveReadOnly: mode }) => mode === "Enabled" || mode === "IfPossible", recursiveReadOnlyFits),
);

const needsPrivilege: Check<Mount> = fields({
  mountPropagation: unnumbered(forbidden("can be Bidirectional only in a privileged container")),
});

const notInImages: Check<string> = (_, at) =>
  at.invalid("must be left out of an image volume's mount before Kubernetes 1.33");

const wholeImage: Check<Mount> = fields({ subPath: notInImages, subPathExpr: notInImages });

function findVolume(name: string, volumes: PodVolumes, at: Place): Draft<Volume> | undefined {
  const volume = volumes.valid.get(name);
  if (volume || !volumes.complete) return volume;
  const why = volumes.refused.has(name) ? "must name a valid volume" : "must name one of the pod's volumes";
  at.field("name").notFound(why);
  return undefined;
}

/** The place of the item `index` in a list that the server sees with this item at `serverIndex`. */
export function shifted(at: Place, index: number, serverIndex: number): Place {
  return index === serverIndex ? at.index(index) : at.inside(index).called((field) => `${field}[${serverIndex}]`);
}

/** A container's mounts or devices. The server keeps one path for each name: the last. */
class Uses {
  readonly names: ReadonlySet<string>;
  readonly paths: ReadonlySet<string>;

  constructor(uses: readonly (readonly [name: string, path: string])[]) {
    const byName = new Map(uses);
    this.names = new Set(byName.keys());
    this.paths = new Set(byName.values());
  }
}

export function checkMounts(container: AnyContainer, containerAt: Place, volumes: PodVolumes): void {
  const listAt = containerAt.field("volumeMounts");
  const mounts = container.volumeMounts ?? [];
  const devices = ifKnown(listAt, () => {
    const list = container.volumeDevices;
    return list && new Uses(list.map(({ name = "", devicePath = "" }) => [name, devicePath]));
  });
  const paths = new Set<string>();
  let serverIndex = 0;
  for (let index = 0; index < mounts.length; index++) {
    const one = ifKnown(listAt, () => mounts[index]);
    const name = one && ifKnown(listAt, () => one.name ?? "");
    if (!one || volumes.dropped.has(name ?? "")) continue;
    const at = shifted(listAt, index, serverIndex++);
    if (name !== undefined) {
      const volume = findVolume(name, volumes, at);
      if (at.release <= 32 && ifKnown(at, () => volume?.image)) wholeImage(one, at);
      if (devices?.names.has(name)) at.field("name").invalid("must not be in volumeDevices as well");
    }
    mount(one, at);
    const path = ifKnown(at, () => one.mountPath ?? "");
    if (path !== undefined) {
      if (paths.has(path) || devices?.paths.has(path)) {
        at.field("mountPath").invalid("must differ from the paths of the container's other mounts and devices");
      }
      paths.add(path);
    }
    if (ifKnown(at, () => one.mountPropagation === "Bidirectional" && !container.securityContext?.privileged)) {
      needsPrivilege(one, at);
    }
  }
}

const distinct = (field: "name" | "devicePath"): Check<readonly Draft<VolumeDevice>[]> =>
  repeats(
    (device) => device[field] ?? (field === "devicePath" ? "" : undefined),
    (at) => at.field(field).invalid("must differ from that of the container's other devices"),
  );

const devices: Check<readonly Draft<VolumeDevice>[]> = all(
  each(fields({ name: required, devicePath: requiredAnd(noParentSteps) })),
  distinct("name"),
  distinct("devicePath"),
);

export function checkDevices(container: AnyContainer, containerAt: Place, volumes: PodVolumes): void {
  const listAt = containerAt.field("volumeDevices");
  const list = container.volumeDevices ?? [];
  devices(list, listAt);
  each<Draft<VolumeDevice>>(({ name = "" }, at) => {
    const volume = findVolume(name, volumes, at);
    if (volume && !volume.persistentVolumeClaim && !volume.ephemeral) {
      at.field("name").invalid("must name a persistentVolumeClaim or ephemeral volume");
    }
  })(list, listAt);

  const kept = (container.volumeMounts ?? []).filter(({ name = "" }) => !volumes.dropped.has(name));
  const mounts = new Uses(kept.map(({ name = "", mountPath = "" }) => [name, mountPath]));
  list.forEach(({ name = "", devicePath = "" }, index) => {
    if (mounts.names.has(name)) listAt.index(index).field("name").invalid("must not be in volumeMounts as well");
    if (mounts.paths.has(devicePath))
      listAt.index(index).field("devicePath").invalid("must differ from every mountPath");
  });
}
