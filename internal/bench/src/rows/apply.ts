import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { toYaml } from "@kubewright/manifests";
import { type ApiServer, startApiServer } from "@kubewright/servers";
import { interleave, medians, runNode, type Samples } from "../measure.js";
import type { Comparison, Row } from "../row.js";
import { ordinaryObjects } from "../workload/objects.js";
import { cli } from "./cli.js";

const count = 500;

/** Applies the objects to a namespace, and gives the wall time. `state` is what must become of all of them. */
type Apply = (namespace: string, state: "created" | "unchanged") => number;

function writeObjects(folder: string): string {
  const file = join(folder, "objects.yaml");
  const objects = [...ordinaryObjects(count)] as { metadata: object }[];
  writeFileSync(
    file,
    toYaml(objects.map((object) => ({ ...object, metadata: { ...object.metadata, namespace: undefined } }))),
  );
  return file;
}

function kubewright(server: ApiServer, file: string): Apply {
  return (namespace, state) => {
    const { wallMs, stdout } = runNode(cli, "apply", "--kubeconfig", server.kubeconfig, "-n", namespace, file);
    if (!stdout.endsWith(`\n${count} ${state}\n`))
      throw new Error(`not all objects were ${state}: ${stdout.slice(-500)}`);
    return wallMs;
  };
}

function kubectl(server: ApiServer, file: string, folder: string): Apply {
  const flags = ["--kubeconfig", server.kubeconfig, "--cache-dir", join(folder, "cache"), "-f", file];
  return (namespace) => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(
      server.programs.kubectl,
      ["apply", "--server-side", "-n", namespace, ...flags],
      {
        encoding: "utf8",
        env: { HOME: folder },
      },
    );
    if (status !== 0 || stdout.trim().split("\n").length !== count) throw new Error(`kubectl failed: ${stderr}`);
    return performance.now() - start;
  };
}

function comparison(work: string, samples: Samples<number>): Comparison {
  const against = "`kubectl apply --server-side`";
  return { work, against, unit: "ms", ...medians(samples, (ms) => ms) };
}

/** Both sides use one real server on loopback, and a new namespace for every run that creates. */
export const applyToCluster: Row = async ({ folder, rounds = 5 }) => {
  const file = writeObjects(folder);
  const server = await startApiServer();
  try {
    const unused = Array.from({ length: 2 * (rounds + 1) }, (_, run) => `run-${run}`);
    for (const name of unused) await server.request("POST", "/api/v1/namespaces", { metadata: { name } });
    const fresh = () => unused.pop() ?? "";
    const [ours, theirs] = [kubewright(server, file), kubectl(server, file, folder)];

    // Not counted: this warms the server, and fills kubectl's cache of discovery and OpenAPI.
    const [ourFirst, theirFirst] = [fresh(), fresh()];
    ours(ourFirst, "created");
    theirs(theirFirst, "created");

    const creating = interleave(rounds, {
      ours: () => ours(fresh(), "created"),
      theirs: () => theirs(fresh(), "created"),
    });
    const repeating = interleave(rounds, {
      ours: () => ours(ourFirst, "unchanged"),
      theirs: () => theirs(theirFirst, "unchanged"),
    });
    return [comparison(`Apply ${count} new objects`, creating), comparison("Apply them again, unchanged", repeating)];
  } finally {
    await server.stop();
  }
};
