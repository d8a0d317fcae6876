import { deepStrictEqual, ok, strictEqual, throws } from "node:assert";
import { Deployment, type DeploymentPatch, DeploymentSpecSchema, StatefulSet } from "@kubewright/apps-v1";
import { builtInKinds, findKind, resolveKind } from "@kubewright/catalog";
import {
  type AnyKind,
  addQuantities,
  dnsLabel,
  formatQuantity,
  type Issue,
  isValidationError,
  type Live,
  originOf,
  UNKNOWN,
} from "@kubewright/core-utils";
import { ConfigMap, type Container, ContainerPatchSchema, ContainerSchema } from "@kubewright/core-v1";
import { parseManifests, toYaml } from "@kubewright/manifests";
import { formatSelector, isConditionTrue, matchesSelector, parseSelector, setCondition } from "@kubewright/meta-v1";
import * as z from "zod";

const fieldsOf = ({ issues }: { issues: readonly Issue[] }): string[] => issues.map(({ field }) => field);

export const missingReplicas = ({ spec, status }: Live<Deployment>): number =>
  spec.replicas - (status.readyReplicas ?? 0);

export async function main(): Promise<void> {
  const labels = { app: "web" };
  const container: Container = { name: "web", image: "example.com/web:1", ports: [{ containerPort: 80 }] };
  const spec = {
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: { containers: [container] } },
  };
  const web: Deployment = Deployment.create({ metadata: { name: "web" }, spec });
  deepStrictEqual(web, { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" }, spec });
  strictEqual(originOf(web)?.kind, Deployment);
  strictEqual(StatefulSet.validate({ metadata: { name: "db" }, spec }).valid, true);
  strictEqual(Deployment.withDefaults(web).spec?.replicas, 1);
  strictEqual(Deployment.list([web]).kind, "DeploymentList");

  // What create returns may be changed.
  const edited = Deployment.create({ metadata: { name: "web" }, spec });
  edited.metadata.name = "other";
  edited.metadata.labels = labels;
  edited.spec.replicas = -1;
  edited.spec.template.spec?.containers.push({ name: "log", image: "example.com/log:1" });
  deepStrictEqual(fieldsOf(Deployment.validate(edited, { kubernetesVersion: "1.34" })), ["spec.replicas"]);
  throws(() => Deployment.create(edited), isValidationError);
  ok(Deployment.validate({ ...web, spec: { ...spec, replicas: UNKNOWN } }).valid);

  const reselected = {
    ...web,
    spec: { ...spec, selector: { matchExpressions: [{ key: "app", operator: "Exists" }] } },
  };
  deepStrictEqual(fieldsOf(Deployment.validateUpdate(web, reselected)), ["spec.selector"]);
  const patch: DeploymentPatch = { metadata: { name: "web" }, spec: { replicas: 3 } };
  strictEqual(Deployment.patch(patch).spec?.replicas, 3);

  const schema: z.ZodType<Container> = ContainerSchema;
  const settings = z.object({ app: Deployment.schema, sidecar: schema.optional() });
  const parsed: { app: Deployment; sidecar?: Container | undefined } = settings.parse({ app: web, sidecar: container });
  strictEqual(parsed.app.metadata.name, "web");
  deepStrictEqual(settings.safeParse({ app: edited }).error?.issues[0]?.path, ["app", "spec", "replicas"]);
  deepStrictEqual(
    [DeploymentSpecSchema.safeParse({}).success, ContainerPatchSchema.safeParse({ name: "web" }).success],
    [false, true],
  );

  const [entry] = parseManifests(toYaml(ConfigMap.create({ metadata: { name: "flags" }, data: { debug: "on" } })));
  const kind: AnyKind | undefined = await findKind("v1", "ConfigMap");
  const read = entry?.object;
  ok(ConfigMap.is(read) && kind?.validate(read).valid);
  strictEqual(read.data?.debug, "on");
  strictEqual((await resolveKind("extensions/v1beta1", "Ingress")).status, "invalid");
  const lease = builtInKinds.find((each) => each.kind === "Lease");
  strictEqual((await lease?.load())?.plural, "leases");

  strictEqual(formatQuantity(addQuantities("500m", "1")), "1500m");
  strictEqual(dnsLabel.test("Bad"), false);
  ok(matchesSelector(parseSelector(formatSelector(spec.selector)), labels));
  ok(isConditionTrue(setCondition([], { type: "Ready", status: "True", reason: "Up", message: "" }), "Ready"));
}
