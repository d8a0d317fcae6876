import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type GroupFacts, generatedHeader, literal } from "@kubewright/emit";
import { type Files, readIfPresent } from "./files.js";

/** The folder of the pinned `@pulumi/kubernetes`. */
export const pulumiSdk: string = dirname(createRequire(import.meta.url).resolve("@pulumi/kubernetes/package.json"));

function matches(source: string, pattern: RegExp): string[] {
  return [...new Set([...source.matchAll(pattern)].flatMap((match) => match[1] ?? []))];
}

/** What a stack depends on in each of the SDK's classes, for the kinds that have a package here. */
export function pulumiFacts(groups: ReadonlyMap<string, GroupFacts>): Files {
  const { version } = JSON.parse(readFileSync(join(pulumiSdk, "package.json"), "utf8"));
  const rows = [...groups].flatMap(([folder, { kinds }]) =>
    kinds
      .flatMap(({ kind }) => [kind, `${kind}List`])
      .flatMap((name) => {
        // The SDK keeps `CronJob` in `cronJob.js`, and `CSIDriver` in `csidriver.js`.
        const file = `${name.replace(/^[A-Z]+/, (capitals) => capitals.toLowerCase())}.js`;
        const source = readIfPresent(join(pulumiSdk, folder.replace("-", "/"), file));
        const [token] = source ? matches(source, /__pulumiType = 'kubernetes:(.+)'/g) : [];
        if (!source || !token) return [];
        const facts = {
          properties: matches(source, /resourceInputs\["(\w+)"\]/g),
          required: matches(source, /Missing required property '(\w+)'/g),
          aliases: matches(source, /\{ type: "kubernetes:([^"]+)" \}/g),
        };
        const isPlainList = name.endsWith("List") && facts.aliases.length === 0;
        return isPlainList ? [] : `  ${literal(token)}: ${literal(facts)},\n`;
      }),
  );
  const text = `${generatedHeader}
import type { ClassFacts } from "../class-facts.js";

/** The release of the Kubernetes provider that resources ask for, unless their options name another. */
export const providerVersion: string = ${literal(version)};

/** By type token, less \`kubernetes:\`. A Patch class follows its kind, and a List without aliases is left out. */
export const sdkClasses: Readonly<Record<string, ClassFacts>> = {
${rows.join("")}};
`;
  return new Map([["toolkit/pulumi/src/generated/sdk.ts", text]]);
}
