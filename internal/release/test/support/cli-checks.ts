import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { attempt } from "../../src/run.js";
import { repositoryRoot } from "../../src/workspace.js";

const definition = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "lamps.example.com" },
  spec: {
    group: "example.com",
    scope: "Cluster",
    names: { kind: "Lamp", plural: "lamps" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: {
          openAPIV3Schema: {
            type: "object",
            properties: {
              watts: { type: "integer", "x-kubernetes-validations": [{ rule: "self < 100", message: "too bright" }] },
            },
          },
        },
      },
    ],
  },
};

const namespace = (name: string) => JSON.stringify({ apiVersion: "v1", kind: "Namespace", metadata: { name } });

/** Tests the `kubewright` that is installed in `project`, reaching each part that it loads on demand. */
export function itHasAWorkingCli(project: string, version: string): void {
  const kubewright = (...args: string[]) =>
    attempt(join(project, "node_modules/.bin/kubewright"), args, { cwd: project });
  const write = (file: string, text: string): string => {
    writeFileSync(join(project, file), text);
    return file;
  };
  const refusing = (text: string) => ({ status: 1, stdout: expect.stringContaining(text), stderr: "" });

  it("knows its version", async () => {
    expect(await kubewright("--version")).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  });

  it("validates manifests", async () => {
    const examples = join(repositoryRoot, "examples/manifests");
    expect(await kubewright("validate", "--ignore", "*.txt", examples)).toMatchObject({ status: 0, stderr: "" });
    expect(await kubewright("validate", write("bad.json", namespace("Bad")))).toMatchObject(refusing("metadata.name"));
  });

  it("validates a large input", async () => {
    const documents = Array.from({ length: 100_000 }, (_, index) => `---\n${namespace(`team-${index}`)}\n`);
    const file = write("many.yaml", `${documents.join("")}---\n${namespace("Bad")}\n`);
    expect(await kubewright("validate", file)).toMatchObject(refusing("many.yaml:200002"));
  });

  it("runs a TypeScript module", async () => {
    const file = write("objects.ts", `export const team: object = ${namespace("Bad")};`);
    expect(await kubewright("validate", file)).toMatchObject(refusing("metadata.name"));
  });

  it("evaluates a custom resource's CEL rules", async () => {
    const lamp = { apiVersion: "example.com/v1", kind: "Lamp", metadata: { name: "desk" }, watts: 500 };
    const files = [write("crd.json", JSON.stringify(definition)), write("lamp.json", JSON.stringify(lamp))];
    expect(await kubewright("validate", "--crd", ...files)).toMatchObject(refusing("too bright"));
  });

  it("loads the cluster commands", async () => {
    const kubeconfig = write("kubeconfig", "apiVersion: v1\nkind: Config\ncurrent-context: absent\n");
    const outcome = await kubewright("diff", "--kubeconfig", kubeconfig, write("good.json", namespace("good")));
    expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining("absent") });
  });
}
