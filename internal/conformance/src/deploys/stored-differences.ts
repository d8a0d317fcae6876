/** Compares what the two sides stored for one input, whole but for what each picks by chance or by the clock. */
import { type Json, type JsonObject, type Path, valueAt, withValue } from "../json.js";
import { mapJson } from "../sequences/map-json.js";
import { differences } from "../sequences/observation.js";
import { nameOf } from "../server/resource.js";
import type { Stored } from "./scenario.js";

const LEFT_OUT: readonly Path[] = [
  ["status"],
  ...["resourceVersion", "creationTimestamp", "managedFields"].map((name) => ["metadata", name]),
];

const PICKED = /^spec\.(?:clusterIP|clusterIPs\.\d|ports\.\d\.nodePort)$|cronjob-scheduled-timestamp$/;

/** Each text that a side picked for this object, and what stands in for it wherever it turns up. */
function picksOf(object: JsonObject, input: JsonObject): [string, string][] {
  const metadata = (...path: string[]) => String(valueAt(object, ["metadata", ...path]) ?? "");
  const [name, prefix] = [nameOf(object), metadata("generateName")];
  const picks: [string, string][] = [[metadata("uid"), `(uid of a ${object.kind})`]];
  if (prefix && object.kind === "Pod" && input.kind !== "StatefulSet") picks.push([name, "(a generated name)"]);
  if (input.kind === "CronJob" && object.kind === "Job") picks.push([name.replace(/.*-/, ""), "(the minute)"]);
  // These two controllers hash a dump of their memory.
  if (input.kind === "Deployment") picks.push([metadata("labels", "pod-template-hash"), "(hash)"]);
  if (input.kind === "DaemonSet") picks.push([metadata("labels", "controller-revision-hash"), "(hash)"]);
  return picks.filter(([text]) => text !== "");
}

function comparable(stored: readonly Stored[]): Stored[] {
  const input = stored[0]?.object ?? {};
  const picks = stored.flatMap(({ object }) => picksOf(object, input)).sort(([a], [b]) => b.length - a.length);
  const replace = (value: Json, path: Path): Json => {
    if (PICKED.test(path.join("."))) return "(picked)";
    if (typeof value !== "string") return value;
    const text = picks.reduce((rest, [pick, standIn]) => rest.replaceAll(pick, standIn), value);
    return text.replace(/^kube-api-access-\w{5}$/, "kube-api-access-(suffix)");
  };
  return stored.map(({ object, count }) => {
    const kept = LEFT_OUT.reduce((rest, path) => withValue(rest, path, undefined), object);
    return { object: mapJson(inFixedOrder(kept), replace) as JsonObject, count };
  });
}

/** A StatefulSet's controller lists the volumes of its claims in any order. */
function inFixedOrder(object: JsonObject): JsonObject {
  const volumes = valueAt(object, ["spec", "volumes"]);
  if (valueAt(object, ["metadata", "ownerReferences", 0, "kind"]) !== "StatefulSet" || !Array.isArray(volumes))
    return object;
  const name = (volume: Json) => String(valueAt(volume, ["name"]));
  return withValue(
    object,
    ["spec", "volumes"],
    volumes.toSorted((a, b) => name(a).localeCompare(name(b))),
  );
}

/** Preflight makes one object for many replicas, which must equal one of the real ones, and count as all of them. */
export function storedDifferences(real: readonly Stored[], offline: readonly Stored[]): string[] {
  const [theirs, ours] = [comparable(real), comparable(offline)];
  return [...new Set([...theirs, ...ours].map(({ object }) => object.kind))].flatMap((kind) => {
    const [all, some] = [theirs, ours].map((side) => side.filter(({ object }) => object.kind === kind)) as [
      Stored[],
      Stored[],
    ];
    const count = some.reduce((sum, one) => sum + one.count, 0);
    if (count !== all.length) return [`${kind}: the cluster made ${all.length}, preflight ${count}`];
    return some.flatMap(({ object }) => {
      const [nearest = []] = all.map((one) => differences(one.object, object)).sort((a, b) => a.length - b.length);
      return nearest.map((line) => `${kind} ${line}`);
    });
  });
}
