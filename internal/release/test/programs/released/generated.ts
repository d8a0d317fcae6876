import { deepStrictEqual, strictEqual } from "node:assert";
import type { Live } from "@kubewright/core-utils";
import * as withCel from "./crds/cel.example.com/v1/index.js";
import { Site, type SiteSpec, SiteSpecSchema } from "./crds/plain.example.com/v1/index.js";

export const replicasOf = (site: Live<Site>): number | undefined => site.spec?.replicas;

export async function main(): Promise<void> {
  const spec: SiteSpec = SiteSpecSchema.parse({ host: "shop.example.com", tier: "paid" });
  const shop: Site = Site.create({ metadata: { name: "shop" }, spec });
  strictEqual(Site.withDefaults(shop).spec?.replicas, 1);
  strictEqual(Site.patch({ metadata: { name: "shop" }, spec: { replicas: 2 } }).kind, "Site");
  const { issues } = Site.validate({ metadata: { name: "Bad" }, spec: { host: "NO" } });
  deepStrictEqual(issues.map(({ field }) => field).sort(), ["metadata.name", "spec.host"]);

  const verdicts = [1, 9].map((replicas) => withCel.Site.validate({ metadata: { name: "shop" }, spec: { replicas } }));
  deepStrictEqual(
    verdicts.map(({ valid }) => valid),
    [true, false],
  );
}
