import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { parseFeatureGates } from "@kubewright/core-utils";
import { attach, defaultRelease, startApiServer } from "@kubewright/servers";
import { formatReport } from "../report/text.js";
import { shortfalls } from "../report/thresholds.js";
import { modes } from "../run/comparison.js";
import { compareWithServer } from "../run/run.js";
import { builtInSubjects, customSubjects } from "../seeds.js";
import type { Subject } from "../subject.js";

const usage = `Compares Kubewright's verdicts with a real API server's.

  --mode MODE                    create, update, defaults or cel (create)
  --seed TEXT                    repeats a run (a fresh one)
  --cases N                      about how many changed objects, or expressions, in all (2000)
  --package FOLDER[,FOLDER]      only these seed folders, such as apps-v1; "custom" for custom resources
  --kind KIND[,KIND]             only these kinds
  --kubernetes-version RELEASE   the server to start (${defaultRelease})
  --feature-gates A=true,B=false the gates of that server, or of the running one; adds the gated seeds
  --kubeconfig PATH              use this running loopback server instead
  --show N                       how many findings get a shrunk example (20)
  --by group|kind                the rows of the table (group)

Exits 0 when the run meets the bar, 1 when it does not, 2 when it could not run.`;

async function main(): Promise<number> {
  const { values: flags } = parseArgs({
    options: {
      mode: { type: "string", default: "create" },
      seed: { type: "string", default: String(randomInt(1_000_000)) },
      cases: { type: "string", default: "2000" },
      package: { type: "string", multiple: true },
      kind: { type: "string", multiple: true },
      "kubernetes-version": { type: "string" },
      "feature-gates": { type: "string" },
      kubeconfig: { type: "string" },
      show: { type: "string", default: "20" },
      by: { type: "string", default: "group" },
      help: { type: "boolean" },
    },
  });
  if (flags.help) {
    console.log(usage);
    return 0;
  }
  const { seed, kubeconfig, "kubernetes-version": version } = flags;
  if (kubeconfig && version) throw new Error("--kubeconfig already decides the release; drop --kubernetes-version");
  const mode = choice("mode", flags.mode, modes);
  const by = choice("by", flags.by, ["group", "kind"] as const);
  const [cases, show] = [count("cases", flags.cases), count("show", flags.show)];
  const featureGates = flags["feature-gates"] ? parseFeatureGates(flags["feature-gates"]) : undefined;
  const donors = [...(await builtInSubjects({ gated: !!featureGates })), ...(await customSubjects())];
  const inPackages = only(donors, "package", flags.package, ({ group }) => group);
  const subjects = only(inPackages, "kind", flags.kind, ({ kind }) => kind.kind);

  const own = kubeconfig ? undefined : await startApiServer({ version, featureGates });
  const server = own ?? (await attach(kubeconfig ?? ""));
  try {
    const report = await compareWithServer({
      server,
      featureGates,
      shared: !own,
      subjects,
      donors,
      mode,
      seed,
      cases,
      show,
    });
    console.log(formatReport(report, by));
    return shortfalls(report).length > 0 ? 1 : 0;
  } finally {
    server.close();
    await own?.stop();
  }
}

function choice<T extends string>(flag: string, value: string, choices: readonly T[]): T {
  const chosen = choices.find((each) => each === value);
  if (!chosen) throw new Error(`--${flag} takes ${choices.join(", ")}; not "${value}"`);
  return chosen;
}

function count(flag: string, value: string): number {
  if (!/^\d+$/.test(value)) throw new Error(`--${flag} takes a whole number; not "${value}"`);
  return Number(value);
}

function only(subjects: Subject[], flag: string, lists: string[] | undefined, nameOf: (subject: Subject) => string) {
  if (!lists) return subjects;
  const known = [...new Set(subjects.map(nameOf))];
  const wanted = lists.flatMap((list) => list.split(",")).map((name) => choice(flag, name, known));
  return subjects.filter((subject) => wanted.includes(nameOf(subject)));
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  return 2;
});
