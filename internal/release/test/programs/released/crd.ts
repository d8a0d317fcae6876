import { deepStrictEqual, ok, rejects, strictEqual } from "node:assert";
import { customKind, customKinds, DefinitionError, definedVersions } from "@kubewright/crd";
import { cel } from "@kubewright/crd/cel";
import { checkExpressions } from "@kubewright/crd/expressions";
import { generate, generatedHeader } from "@kubewright/crd/generate";
import { plain, withCel, withRule } from "./definitions.js";

export async function main(): Promise<void> {
  const Site = await customKind(withCel, "v1");
  const verdicts = [1, 9].map((replicas) => Site.validate({ metadata: { name: "shop" }, spec: { replicas } }).valid);
  deepStrictEqual(verdicts, [true, false]);
  strictEqual((await customKinds(plain))[0]?.plural, "sites");
  strictEqual(definedVersions(plain)[0]?.apiVersion, "plain.example.com/v1");
  await rejects(customKind({}), DefinitionError);

  ok(cel);
  deepStrictEqual(await checkExpressions(withCel), []);
  strictEqual((await checkExpressions(withRule("self.absent"), { kubernetesVersion: "1.34" })).length, 1);
  ok(generate([plain]).get("plain.example.com/v1/index.ts")?.startsWith(generatedHeader));
}
