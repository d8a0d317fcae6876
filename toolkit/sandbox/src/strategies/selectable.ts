/** The fields, besides name and namespace, by which the server selects built-in objects. */
import { valueAt } from "@kubewright/core-utils/rules";
import type { ApiObject } from "../object.js";
import type { Strategy } from "./strategy.js";

type Selectable = NonNullable<Strategy["selectable"]>;

const texts = (...fields: string[]): Selectable => Object.fromEntries(fields.map((field) => [field, ""]));
const reference = (holder: string): Selectable =>
  texts(
    ...["kind", "namespace", "name", "uid", "apiVersion", "resourceVersion", "fieldPath"].map(
      (key) => `${holder}.${key}`,
    ),
  );

const BY_KIND: Readonly<Record<string, Selectable>> = {
  CertificateSigningRequest: texts("spec.signerName"),
  Event: { ...reference("regarding"), ...texts("reason", "reportingController", "type") },
  Job: { "status.successful": (job) => valueAt(job, ["status", "succeeded"]) ?? 0 },
  Namespace: texts("status.phase"),
  Node: { "spec.unschedulable": "false" },
  Pod: {
    ...texts("spec.nodeName", "spec.restartPolicy", "spec.schedulerName", "spec.serviceAccountName"),
    ...texts("status.phase", "status.podIP", "status.nominatedNodeName"),
    "spec.hostNetwork": "false",
  },
  ReplicaSet: { "status.replicas": "0" },
  ReplicationController: { "status.replicas": "0" },
  ResourceSlice: texts("spec.nodeName", "spec.driver"),
  Secret: texts("type"),
  Service: texts("spec.clusterIP", "spec.type"),
};

const CORE_EVENT: Selectable = {
  ...reference("involvedObject"),
  ...texts("reason", "reportingComponent", "type"),
  source: (event: ApiObject) => valueAt(event, ["source", "component"]) ?? event.reportingComponent,
};

export function selectableFields(apiVersion: string, kind: string): Selectable | undefined {
  return apiVersion === "v1" && kind === "Event" ? CORE_EVENT : BY_KIND[kind];
}
