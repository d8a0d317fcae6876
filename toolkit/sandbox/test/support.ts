import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { onTestFinished } from "vitest";
import { type SandboxOptions, sandbox } from "../src/index.js";

export const CORE = "/api/v1/namespaces/default";
export const DEPLOYMENTS = "/apis/apps/v1/namespaces/default/deployments";

export const configMap = (name: string, metadata = {}) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name, ...metadata },
});

export const template = {
  metadata: { labels: { app: "web" } },
  spec: { containers: [{ name: "web", image: "web:1" }] },
};

export const deployment = (spec = {}) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name: "web" },
  spec: { selector: { matchLabels: { app: "web" } }, template, ...spec },
});

const schema = {
  openAPIV3Schema: {
    type: "object",
    properties: {
      spec: {
        type: "object",
        properties: {
          size: { type: "integer", default: 1 },
          tags: { type: "object", additionalProperties: { type: "string" } },
        },
      },
    },
  },
};

export const lamps = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "lamps.example.com" },
  spec: {
    group: "example.com",
    scope: "Namespaced",
    names: { kind: "Lamp", plural: "lamps" },
    versions: [
      { name: "v1", served: true, storage: true, schema },
      { name: "v2", served: true, storage: false, schema },
    ],
  },
};

/** A sandbox for one test, with plain calls to its REST API. */
export async function start(options: SandboxOptions = {}) {
  const box = await sandbox({ kubernetesVersion: "1.34", ...options });
  onTestFinished(() => box.close());
  async function send(method: string, path: string, body?: unknown, type = "application/json") {
    const text = typeof body === "string" ? body : JSON.stringify(body);
    const response = await box.fetch(box.url + path, { method, body: text, headers: { "content-type": type } });
    return { status: response.status, body: await response.json(), warning: response.headers.get("warning") };
  }
  return {
    box,
    send,
    get: (path: string) => send("GET", path),
    merge: (path: string, body: unknown) => send("PATCH", path, body, "application/merge-patch+json"),
    apply: (path: string, body: unknown, query = "fieldManager=test") =>
      send("PATCH", `${path}?${query}`, body, "application/apply-patch+yaml"),
    /** Resolves once the watch is open, with what gives all its events once it has ended. */
    async watch(path: string) {
      const { body } = await box.fetch(box.url + path);
      return async () => {
        const events = [];
        for await (const line of createInterface({ input: Readable.fromWeb(body) })) events.push(JSON.parse(line));
        return events;
      };
    },
  };
}
