import type { PersistentVolumeClaim, Pod } from "@kubewright/core-v1";
import { isTerminating } from "../../object.js";
import { once } from "../../once.js";
import { type AdmissionPlugin, type AdmissionRequest, created, forbidIfAny, note, written } from "../plugin.js";
import type { Range } from "./range.js";

const CODE = "admission/limit-ranger";

const defaults = once(() => import("./defaults.js"));
const bounds = once(() => import("./bounds.js"));

/** Containers get a namespace's default resources, and containers, Pods and claims must lie within its ranges. */
export const limitRanger: AdmissionPlugin = {
  name: "LimitRanger",
  mutate(request) {
    const pod = created<Pod>(request, "pods");
    const ranges = pod ? rangesFor(request) : [];
    if (!pod || ranges.length === 0) return;
    return defaults().then(({ fillDefaults }) => {
      for (const range of ranges) note(request, CODE, fillDefaults(pod, range));
    });
  },
  validate(request) {
    const pod = created<Pod>(request, "pods");
    const claim = written<PersistentVolumeClaim>(request, "persistentvolumeclaims");
    const ranges = pod || claim ? rangesFor(request) : [];
    // A claim that is being deleted must be able to lose its finalizers.
    if (ranges.length === 0 || (request.oldObject && isTerminating(request.oldObject))) return;
    return bounds().then(({ claimFindings, podFindings }) => {
      const findings = ranges.flatMap((range) =>
        pod ? podFindings(pod.spec ?? { containers: [] }, range) : claimFindings(claim?.spec ?? {}, range),
      );
      forbidIfAny(request, CODE, findings);
    });
  },
};

/** By name. A server takes them in no fixed order, which matters only where their defaults disagree. */
function rangesFor({ server, write }: AdmissionRequest): Range[] {
  return server.store
    .all("limitranges", write.namespace)
    .map(({ name, object }) => ({ name, limits: (object.spec as Partial<Range> | undefined)?.limits ?? [] }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}
