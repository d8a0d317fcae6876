// Compiled, never run. Each @ts-expect-error fails the compilation unless its line is refused.
import { Deployment, StatefulSet } from "@kubewright/apps-v1";
import type { AnyKind, Live } from "@kubewright/core-utils";
import { RuntimeClass, type RuntimeClassList, type RuntimeClassPatch, SchedulingSchema } from "@kubewright/node-v1";

const metadata = { name: "gvisor" };
const gvisor: RuntimeClass = RuntimeClass.create({ metadata, handler: "runsc" });
export const list: RuntimeClassList = RuntimeClass.list([gvisor]);
export const kinds: AnyKind[] = [RuntimeClass, Deployment];
export const selector: Record<string, string> | undefined = SchedulingSchema.parse({}).nodeSelector;
export const parsed: RuntimeClass = RuntimeClass.schema.parse(gvisor);

// @ts-expect-error: handler is missing
RuntimeClass.create({ metadata });
// @ts-expect-error: a misspelt field
RuntimeClass.create({ metadata, handler: "runsc", scheduling: { node_selector: {} } });
// @ts-expect-error: a wrong enum value
RuntimeClass.create({ metadata, handler: "runsc", scheduling: { tolerations: [{ effect: "Never" }] } });
// @ts-expect-error: another kind
RuntimeClass.create({ kind: "Pod", metadata, handler: "runsc" });

export const onlyName: RuntimeClassPatch = { metadata };
Deployment.patch({ metadata, spec: { replicas: 3, template: { spec: { containers: [{ name: "web" }] } } } });
// @ts-expect-error: a patch needs a name
RuntimeClass.patch({ metadata: {} });
// @ts-expect-error: a patch knows the fields too
Deployment.patch({ metadata, spec: { replica: 3 } });

const template = { spec: { containers: [{ name: "web", image: "web" }] } };
StatefulSet.create({ metadata, spec: { selector: {}, template, volumeClaimTemplates: [{ metadata, spec: {} }] } });

const result = RuntimeClass.validate({});
export const handler: string = result.valid ? result.value.handler : "";

declare const live: Live<Deployment>;
export const alwaysSet: string[] = [
  live.metadata.name,
  live.metadata.namespace,
  live.metadata.uid,
  live.metadata.resourceVersion,
];
export const replicas: number = live.spec.replicas;
export const writable: Deployment = live;
// @ts-expect-error: the server omits a count of zero
export const ready: number = live.status.readyReplicas;
// @ts-expect-error: a template has no uid
export const uid: string = live.spec.template.metadata.uid;
// @ts-expect-error: labels are not always there
export const labels: object = live.metadata.labels;

declare const set: Live<StatefulSet>;
export const namespace: string = set.metadata.namespace;
// @ts-expect-error: a claim template is given no namespace
export const claims: { metadata: { namespace: string } }[] | undefined = set.spec.volumeClaimTemplates;

// @ts-expect-error: a Deployment needs a spec
Deployment.create({ metadata });
