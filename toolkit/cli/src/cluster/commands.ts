import { existsSync } from "node:fs";
import type { Command, Option } from "commander";
import type { ExitCode } from "../exit.js";
import { ignoreFlag, kustomizeFlag, renderFlags } from "../flags.js";
import {
  applyFlags,
  type ClusterFlags,
  connectionFlags,
  deleteFlags,
  dryRunFlags,
  folderFlags,
  targetFlags,
  waitFlags,
} from "./flags.js";

type Action = (paths: readonly string[], flags: ClusterFlags) => Promise<ExitCode>;

/** Declares `render`, `apply`, `diff` and `delete`. */
export function addDeployCommands(program: Command, finish: (code: ExitCode) => void): void {
  const add = (name: string, description: string, flags: Option[], load: () => Promise<Action>) => {
    const command = program
      .command(name)
      .description(description)
      .argument("[paths...]", "manifests, folders of them, modules that export objects, or - for standard input")
      .option(
        "-f, --filename <path>",
        "paths with commas between them, as kubectl takes them; may be repeated",
        pathList,
      )
      .action(async (paths: string[], given: ClusterFlags & { filename?: string[] }) => {
        finish(await (await load())([...(given.filename ?? []), ...paths], given));
      });
    for (const flag of [ignoreFlag(), ...flags]) command.addOption(flag);
  };
  const clusterFlags = () => [
    ...connectionFlags(),
    ...targetFlags(),
    ...folderFlags(),
    ...renderFlags(),
    kustomizeFlag(),
  ];

  add(
    "render",
    "print the objects that a module exports, as YAML",
    [],
    async () => (await import("../render/render.js")).render,
  );
  add(
    "apply",
    "check objects, then create or update them in a cluster by server-side apply",
    [...clusterFlags(), ...applyFlags(), ...dryRunFlags(), ...waitFlags("ready")],
    async () => (await import("./apply.js")).apply,
  );
  add(
    "diff",
    "show what apply would change; exits 1 if anything",
    [...clusterFlags(), ...applyFlags()],
    async () => (await import("./diff.js")).diff,
  );
  add(
    "delete",
    "delete objects from a cluster, and release patches",
    [...clusterFlags(), ...deleteFlags(), ...dryRunFlags(), ...waitFlags("gone")],
    async () => (await import("./delete.js")).remove,
  );
}

/** A file whose own name has a comma is not split. */
function pathList(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...(existsSync(text) ? [text] : text.split(","))];
}
