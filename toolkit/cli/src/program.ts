import { SourceError } from "@kubewright/sources";
import { Command, CommanderError, Option } from "commander";
import { inCommanderSpelling } from "./arguments.js";
import { addDeployCommands } from "./cluster/commands.js";
import { accessFlags, connectionFlags, fieldManagerFlag, ownershipFlags } from "./cluster/flags.js";
import { CommandError, describeError, type ExitCode, exitCodes } from "./exit.js";
import {
  commaSeparated,
  downloadFlags,
  featureGatesFlag,
  ignoreFlag,
  kubernetesVersionFlag,
  POD_SECURITY_LEVELS,
  renderFlags,
  repeated,
  settingsFlags,
} from "./flags.js";
import { reportFormats } from "./reports/report.js";
import { escapeLines } from "./terminal/escape.js";
import { printError, surviveClosedOutput } from "./terminal/output.js";
import { cliVersion } from "./version.js";

/** Declares a command with the inputs, settings and reports that `validate` and `preflight` share. */
function addCheckCommand(program: Command, name: string): Command {
  const command = program
    .command(name)
    .argument("<path...>", "files, folders, modules that export objects, or - for standard input")
    .addOption(kubernetesVersionFlag())
    .addOption(new Option("-o, --output <format>", "the report").choices(Object.keys(reportFormats)).default("text"))
    .addOption(featureGatesFlag())
    .option(
      "--crd <path>",
      "a file, folder or URL of CustomResourceDefinitions to check with; may be repeated",
      repeated,
    )
    .option(
      "--schema-location <template>",
      "JSON Schemas of custom kinds: a folder, a URL, a kubeconform template, or catalog; may be repeated",
      repeated,
    )
    .option("--crds-from-cluster", "also check with the CustomResourceDefinitions that the cluster has")
    .option("-n, --namespace <name>", "where objects that name none are (default: default)")
    .addOption(ignoreFlag())
    .option("--manifests-only", "pass over documents that are no manifests in named files too, as in folders")
    .option("--charts <folder>", "holds the charts that HelmReleases and Applications name; may be repeated", repeated)
    .option("--placeholders", "take each variable that envsubst would fill in for an unknown value")
    .option(
      "--skip <kinds>",
      "do not check these kinds, such as Secret,apps/v1/Deployment,example.com/*",
      commaSeparated,
    )
    .option("--reject <kinds>", "count these kinds as invalid", commaSeparated)
    .option("--fail-on-skipped", "count an object whose kind has no definition as invalid")
    .option("--fail-on-empty", "exit 2 if there is no object, as when the command before a pipe has failed")
    .option(
      "--baseline <file>",
      "the known faults, which fail no run (default: kubewright-baseline.json, if it exists)",
    )
    .option("--update-baseline", "write the faults of this run to the baseline")
    .option("--warnings-as-errors", "count an object with a warning as invalid")
    .option("--fail-fast", "stop at the first invalid object")
    .option("--summary-only", "print the totals and nothing else")
    .option("--verbose", "list valid and skipped objects too");
  for (const flag of [...renderFlags(), ...settingsFlags(), ...downloadFlags(), ...connectionFlags()])
    command.addOption(flag);
  return command;
}

/** Declares every command. Each one's code is imported only when it runs, to keep start-up short. */
function createProgram(finish: (code: ExitCode) => void): Command {
  const program = new Command("kubewright")
    .description("Kubernetes objects, checked offline with the verdict that the API server would give")
    .version(cliVersion())
    .configureOutput({ outputError: (text, write) => write(`${escapeLines(text.trimEnd())}\n`) })
    .exitOverride();

  addCheckCommand(program, "validate")
    .description("check manifests; exits 0 if none is invalid, 1 if one is, 2 if it could not check them all")
    .option("--against <path>", "check objects as updates of those found here; may be repeated", repeated)
    .action(async (paths, flags) => finish(await (await import("./commands/validate.js")).validate(paths, flags)));

  const preflight = addCheckCommand(program, "preflight")
    .description("say whether a deploy will come up: admission, Pods and links; exits as validate does")
    .option("--existing <path>", "objects that the cluster holds already; may be repeated", repeated)
    .option("--complete", "the cluster holds nothing else, so what is absent is an error")
    .addOption(
      new Option("--from-cluster", "read what the cluster holds, with get and list alone").conflicts("complete"),
    )
    .addOption(
      new Option("--pod-security <level>", "the level enforced where no Namespace names one").choices(
        POD_SECURITY_LEVELS,
      ),
    )
    .option("--node-port-range <range>", "the cluster's node ports (default: 30000-32767)")
    .option("--no-render", "run neither helm nor kustomize")
    .action(async (paths, flags) => finish(await (await import("./commands/preflight.js")).preflight(paths, flags)));
  for (const flag of [fieldManagerFlag(), ...ownershipFlags(), ...accessFlags()]) preflight.addOption(flag);

  const snapshot = program
    .command("snapshot")
    .description("save what preflight needs of a cluster, without Secret values, for use with --existing")
    .argument("[path...]", "what will be deployed: its namespaces are read, and whatever else it needs")
    .option("-n, --namespace <name>", "the namespace to read, or for objects that name none (default: the context's)")
    .option("-A, --all-namespaces", "read every namespace")
    .option("--out <file>", "where to write (default: standard output)")
    .addOption(ignoreFlag())
    .option("--charts <folder>", "holds the charts that HelmReleases and Applications name; may be repeated", repeated)
    .option("--placeholders", "take each variable that envsubst would fill in for an unknown value")
    .action(async (paths, flags) => finish(await (await import("./commands/snapshot.js")).snapshot(paths, flags)));
  for (const flag of [...connectionFlags(), ...accessFlags(), ...renderFlags(), ...settingsFlags()])
    snapshot.addOption(flag);
  snapshot.option("--no-render", "run neither helm nor kustomize");

  program
    .command("explain")
    .description("show a kind's fields, with their types, defaults and releases, or what an issue's code means")
    .argument("<kind.field>", "such as deployment.spec.strategy; or a code, such as apply/null")
    .addOption(kubernetesVersionFlag())
    .option("--api-version <version>", "which of the kind's versions, such as autoscaling/v1")
    .option("--recursive", "show the fields of fields too")
    .action(async (subject, flags) => finish(await (await import("./commands/explain.js")).explain(subject, flags)));

  const generate = program
    .command("generate")
    .description("write TypeScript types, zod schemas and kinds for CustomResourceDefinitions")
    .argument("<path...>", "files, folders, URLs, or - for standard input")
    .requiredOption("--out <folder>", "where to write; each API version gets <folder>/<group>/<version>")
    .option("--types-only", "write the types alone, with no code to run")
    .addOption(ignoreFlag())
    .action(async (paths, flags) => finish(await (await import("./commands/generate.js")).generate(paths, flags)));
  for (const flag of downloadFlags()) generate.addOption(flag);

  program
    .command("import")
    .description("write manifests as typed TypeScript modules, without what the server set")
    .argument("<path...>", "files, folders, or - for standard input")
    .option("--out <folder>", "write a module for each file here (default: print one module)")
    .option("--include-secrets", "write the values of Secrets too")
    .addOption(kubernetesVersionFlag())
    .addOption(ignoreFlag())
    .action(async (paths, flags) => finish(await (await import("./import/import.js")).importObjects(paths, flags)));

  addDeployCommands(program, finish);
  return program;
}

export async function run(args: readonly string[]): Promise<ExitCode> {
  surviveClosedOutput();
  let exitCode: ExitCode = exitCodes.ok;
  try {
    const program = createProgram((code) => {
      exitCode = code;
    });
    await program.parseAsync(inCommanderSpelling(program, args), { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? exitCodes.ok : exitCodes.failed;
    printError(
      error instanceof CommandError || error instanceof SourceError
        ? error.message
        : `unexpected error: ${describeError(error)}`,
    );
    return exitCodes.failed;
  }
}
