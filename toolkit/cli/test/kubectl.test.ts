import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { canRunLive, kubernetesPrograms, startApiServer } from "@kubewright/servers";
import { describe, expect, it, onTestFinished } from "vitest";
import { folderWith } from "./run.js";
import { configMap, documents, validate } from "./samples.js";

const item = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}";
const podWithArgument = (length: number) =>
  `apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: {containers: [{name: a, image: b, args: [${"x".repeat(length)}]}]}`;

/** Inputs whose verdict depends on what kubectl does before the server sees them. */
const files = {
  "resource-version": configMap("name: a, resourceVersion: '5'"),
  "numeric-resource-version": configMap("name: a, resourceVersion: 5"),
  "numeric-namespace": configMap("name: a, namespace: 5"),
  "needless-namespace": "apiVersion: v1\nkind: Namespace\nmetadata: {name: a, namespace: A_b}\n",
  "repeated-json-key": '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "A_", "name": "a"}}',
  "no-api-version": "kind: ConfigMap\nmetadata: {name: a}\n",
  "lower-case-kind": "apiVersion: v1\nkind: configmap\nmetadata: {name: a}\n",
  "named-core-group": "apiVersion: core/v1\nkind: ConfigMap\nmetadata: {name: a}\n",
  subresource: "apiVersion: autoscaling/v1\nkind: Scale\nmetadata: {name: a}\n",
  "list-with-stray-key": `apiVersion: v1\nkind: List\nstray: 1\nitems: [${item}]\n`,
  "list-without-items": "apiVersion: v1\nkind: List\n",
  "list-without-api-version": `kind: List\nitems: [${item}]\n`,
  "nested-list": `apiVersion: v1\nkind: List\nitems: [{apiVersion: v1, kind: List, items: [${item}]}]\n`,
  "typed-list": "apiVersion: v1\nkind: ConfigMapList\nitems: [{metadata: {name: a}}]\n",
  "untyped-item": "apiVersion: v1\nkind: List\nitems: [{metadata: {name: a}}]\n",
  large: podWithArgument(3_100_000),
  "too-large": podWithArgument(3_200_000),
};

describe.runIf(await canRunLive(kubernetesPrograms()))("kubectl", () => {
  it("takes and refuses the same files", { timeout: 300_000 }, async () => {
    const server = await startApiServer();
    onTestFinished(() => server.stop());
    const cwd = folderWith(files);
    const names = Object.keys(files);
    const create = [
      "--kubeconfig",
      server.kubeconfig,
      "--cache-dir",
      cwd,
      "create",
      "--dry-run=server",
      "--validate=strict",
    ];
    const refused = names.filter(
      (name) => spawnSync(server.programs.kubectl, [...create, "-f", name], { cwd }).status !== 0,
    );

    const { results } = validate(["--kubernetes-version", "1.34", ...names], { cwd });
    expect(results.filter(({ status }) => status === "invalid").map(({ file }) => file)).toEqual(refused);
  });

  it("--against takes a manifest for unchanged whatever the server has added to it", { timeout: 300_000 }, async () => {
    const server = await startApiServer();
    onTestFinished(() => server.stop());
    const manifests = (image: string, user: number) => {
      const spec = `{restartPolicy: Never, securityContext: {runAsUser: ${user}}, containers: [{name: a, image: ${image}}]}`;
      return documents(
        `apiVersion: batch/v1\nkind: Job\nmetadata: {name: a}\nspec: {template: {spec: ${spec}}}\n`,
        `apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: ${spec}\n`,
      );
    };
    const cwd = folderWith({});
    const create = ["--kubeconfig", server.kubeconfig, "--cache-dir", cwd, "create", "--output=yaml", "-f", "-"];
    const stored = spawnSync(server.programs.kubectl, create, { input: manifests("b", 1) }).stdout;
    writeFileSync(join(cwd, "stored.yaml"), stored);

    const statusesOf = (input: string) =>
      validate(["--kubernetes-version", "1.34", "--against", "stored.yaml", "-"], { cwd, input }).statuses;
    expect(statusesOf(manifests("b", 1))).toBe("valid valid");
    expect(statusesOf(manifests("c", 1))).toBe("invalid valid");
    expect(statusesOf(manifests("b", 2))).toBe("invalid invalid");
  });
});
