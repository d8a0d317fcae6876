import type { AnyKind, Live } from "@kubewright/core-utils";
import { type PodTemplateSpec, PodTemplateSpecSchema } from "@kubewright/core-v1";
import { defineCustomResource } from "@kubewright/crd/define";
import { type Condition, ConditionSchema } from "@kubewright/meta-v1";
import * as z from "zod";

const named = { group: "example.com", version: "v1", names: { kind: "Site", plural: "sites" } } as const;

export const Site = defineCustomResource({
  ...named,
  spec: z.object({
    template: PodTemplateSpecSchema,
    replicas: z.int().default(1),
    tier: z.enum(["web", "api"]).optional(),
    routes: z.array(z.object({ path: z.string(), weight: z.int().default(1) })).default([]),
    byZone: z.record(z.string(), z.object({ size: z.int().default(1) })).optional(),
    extra: z.looseObject({ note: z.string().nullable(), level: z.int().default(0) }).optional(),
  }),
  status: z.object({ conditions: z.array(ConditionSchema) }),
});
export type Site = ReturnType<typeof Site.withDefaults>;

declare const template: PodTemplateSpec;
declare const conditions: Condition[];
export const kind: AnyKind = Site;
export const site = Site.create({ metadata: { name: "a" }, spec: { template }, status: { conditions } });
export const given: ["example.com/v1", "Site", string] = [site.apiVersion, site.kind, site.metadata.name];
export const patch = Site.patch({ metadata: { name: "a" }, spec: { replicas: 2 } });
export const parsed: number | undefined = Site.schema.parse(site).spec.replicas;

declare const live: Live<Site>;
export const filled: number[] = [
  live.spec.replicas,
  live.metadata.generation,
  ...live.spec.routes.map((r) => r.weight),
];
export const nested: number[] = [
  ...Object.values(live.spec.byZone ?? {}).map((zone) => zone.size),
  live.spec.extra?.level ?? 0,
];
export const embedded: [PodTemplateSpec, string] = [live.spec.template, live.metadata.namespace];
export const again = Site.create(live);
for (const container of live.spec.template.spec?.containers ?? []) {
  // @ts-expect-error A built-in default is not applied in a custom resource.
  container.terminationMessagePath.length;
}
// @ts-expect-error A new object has no status.
live.status.conditions;
// @ts-expect-error The template is required.
Site.create({ metadata: { name: "a" }, spec: {} });
// @ts-expect-error No such tier.
Site.create({ metadata: { name: "a" }, spec: { template, tier: "db" } });
// @ts-expect-error No such field.
Site.create({ metadata: { name: "a" }, spec: { template, replica: 1 } });

export const Pool = defineCustomResource({
  ...named,
  scope: "Cluster",
  spec: z.object({ size: z.int().default(1) }).prefault({}),
});
export const pool = Pool.create({ metadata: { name: "a" } });
declare const livePool: Live<typeof pool>;
export const size: number = livePool.spec.size;
// @ts-expect-error It is in no namespace.
livePool.metadata.namespace.length;
// @ts-expect-error It has no status.
livePool.status;
// @ts-expect-error No such option.
defineCustomResource({ ...named, spec: z.object({}), printColumns: [] });
