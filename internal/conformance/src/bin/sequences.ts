import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { attach, startApiServer } from "@kubewright/servers";
import { builtInSubjects, customSubjects } from "../seeds.js";
import { agreementOf, formatSequences, LEAST_AGREEMENT } from "../sequences/report.js";
import { compareSequences } from "../sequences/run.js";

const usage = `Sends random sequences of requests to a real API server and to the sandbox, and compares all that they answer.

  --seed TEXT         repeats a run (a fresh one)
  --steps N           at least how many requests in all (10000)
  --kind KIND[,KIND]  only these kinds
  --kubeconfig PATH   use this running loopback server instead of starting one
  --show N            how many disagreements are shrunk (5)

Exits 0 when at least ${LEAST_AGREEMENT * 100}% of the steps agree, 1 when fewer do, 2 when it could not run.`;

async function main(): Promise<number> {
  const text = { type: "string" } as const;
  const options = {
    seed: text,
    steps: text,
    kind: text,
    kubeconfig: text,
    show: text,
    help: { type: "boolean" },
  } as const;
  const {
    seed = randomInt(1_000_000),
    steps = "10000",
    show = "5",
    kind,
    kubeconfig,
    help,
  } = parseArgs({ options }).values;
  if (help) {
    console.log(usage);
    return 0;
  }
  if (!/^\d+ \d+$/.test(`${steps} ${show}`)) throw new Error("--steps and --show take whole numbers");
  const all = [...(await builtInSubjects()), ...(await customSubjects())];
  const unknown = kind?.split(",").find((name) => !all.some((subject) => subject.kind.kind === name));
  if (unknown !== undefined) throw new Error(`--kind: there are no seeds of "${unknown}"`);
  const subjects = all.filter((subject) => kind?.split(",").includes(subject.kind.kind) ?? true);

  const own = kubeconfig ? undefined : await startApiServer();
  const server = own ?? (await attach(kubeconfig ?? ""));
  try {
    const report = await compareSequences({ server, subjects, seed, steps: Number(steps), shrink: Number(show) });
    console.log(formatSequences(report, Number(show)));
    return agreementOf(report) >= LEAST_AGREEMENT ? 0 : 1;
  } finally {
    server.close();
    await own?.stop();
  }
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(error);
  return 2;
});
