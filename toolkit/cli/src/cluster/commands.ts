import { type Command, Option } from "commander";
import type { ExitCode } from "../exit.js";
import { ignoreFlag, repeated } from "../flags.js";
import { applyFlags, type ClusterFlags, connectionFlags, dryRunFlags, targetFlags, waitFlags } from "./flags.js";

type Action = (paths: readonly string[], flags: ClusterFlags) => Promise<ExitCode>;

/** Declares `render`, `apply`, `diff` and `delete`. */
export function addDeployCommands(program: Command, finish: (code: ExitCode) => void): void {
  const add = (name: string, description: string, flags: Option[], load: () => Promise<Action>) => {
    const command = program
      .command(name)
      .description(description)
      .argument("[paths...]", "manifests, folders of them, modules that export objects, or - for standard input")
      .option("-f, --filename <path>", "a path, as kubectl takes it; may be repeated", repeated)
      .action(async (paths: string[], given: ClusterFlags & { filename?: string[] }) => {
        finish(await (await load())([...(given.filename ?? []), ...paths], given));
      });
    for (const flag of [ignoreFlag(), ...flags]) command.addOption(flag);
  };
  const clusterFlags = () => [...connectionFlags(), ...targetFlags()];
  const cascade = new Option("--cascade <policy>", "what becomes of dependents")
    .choices(["background", "foreground", "orphan"])
    .default("background");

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
    [...clusterFlags(), cascade, ...dryRunFlags(), ...waitFlags("gone")],
    async () => (await import("./delete.js")).remove,
  );
}
