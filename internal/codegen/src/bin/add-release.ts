import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { parseRelease } from "@kubewright/core-utils";
import { type ApiServer, startApiServer } from "@kubewright/servers";
import { extract, type Source } from "../extract/extract.js";
import { readZeroFacts } from "../extract/go-structs.js";
import { merge } from "../extract/merge.js";
import type { OpenApi, Schema } from "../extract/openapi.js";
import { generate } from "../generate.js";
import { readSnapshot, repositoryRoot, writeSnapshot } from "../snapshot.js";
import { stalePaths, update } from "../write/files.js";

type Facts = Pick<Source, "openApi" | "zeroFacts" | "v3Schemas">;

const usage = 'usage: pnpm add-release 1.37.0 [--openapi swagger.json[.gz]] [--only "apiVersion kind"]…';

function fromFile(path: string): Facts {
  const bytes = readFileSync(path);
  return { openApi: JSON.parse((path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString()) };
}

/** Undefined where the server has none. Some of them it labels as plain text. */
async function documentAt<Document>(server: ApiServer, path: string): Promise<Document | undefined> {
  const { status, body } = await server.request<Document | string>("GET", path);
  if (status !== 200) return undefined;
  return typeof body === "string" ? JSON.parse(body) : body;
}

/** A server too old for OpenAPI v3 gives none. */
async function v3SchemasOf(server: ApiServer): Promise<Record<string, Schema>> {
  const index = await documentAt<{ paths: object }>(server, "/openapi/v3");
  const schemas: Record<string, Schema> = {};
  for (const path of Object.keys(index?.paths ?? {})) {
    const part = await documentAt<{ components?: { schemas?: object } }>(server, `/openapi/v3/${path}`);
    Object.assign(schemas, part?.components?.schemas);
  }
  return schemas;
}

async function fromServer(version: string): Promise<Facts> {
  // Without their gates, the server leaves alpha and beta kinds out of its OpenAPI.
  const server = await startApiServer({ version, featureGates: { AllAlpha: true, AllBeta: true } });
  try {
    // The servers behind the aggregator add their parts a moment after it is ready.
    for (let attempt = 0; attempt < 60; attempt++) {
      const openApi = await documentAt<OpenApi>(server, "/openapi/v2");
      const names = Object.keys(openApi?.definitions ?? {});
      if (
        openApi &&
        ["Pod", "APIService", "CustomResourceDefinition"].every((kind) =>
          names.some((name) => name.endsWith(`.v1.${kind}`)),
        )
      ) {
        const zeroFacts = readZeroFacts(readFileSync(server.programs.apiServer));
        return { openApi, zeroFacts, v3Schemas: await v3SchemasOf(server) };
      }
      await new Promise((resolve) => setTimeout(resolve, 500));
    }
    throw new Error(`kube-apiserver ${version} did not serve a whole OpenAPI document`);
  } finally {
    await server.stop();
  }
}

try {
  const { values, positionals } = parseArgs({
    options: { openapi: { type: "string" }, only: { type: "string", multiple: true } },
    allowPositionals: true,
  });
  const [version = ""] = positionals;
  const release = parseRelease(version);
  if (release === undefined || positionals.length > 1) throw new Error(usage);
  const facts = values.openapi ? fromFile(values.openapi) : await fromServer(version.replace(/^v/, ""));
  const snapshot = readSnapshot();
  for (const note of merge(snapshot, extract({ release, only: values.only, ...facts }))) console.warn(note);
  writeSnapshot(snapshot);
  const files = await generate(repositoryRoot);
  update(repositoryRoot, files, stalePaths(repositoryRoot, files));
  console.log(`Recorded the facts of Kubernetes 1.${release}, and generated the packages.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
