import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serialize } from "node:v8";
import { beforeAll, describe, expect, inject, it } from "vitest";
import { run } from "../../src/run.js";
import { builtInCases, type Case } from "../support/cases.js";
import { clients, install, installedVersion, ours } from "../support/project.js";
import { scratchFolder } from "../support/scratch.js";

type Findings = readonly string[];

const scratch = scratchFolder();
const today = (name: string) => inject("versions")[`@kubewright/${name}`];
let cases: Case[];
let groups: string[];
let onToday: Findings[];
let onFirstRelease: Findings[];

async function judge(project: string, scope = "@kubewright"): Promise<{ findings: Findings[]; laterCalls: number }> {
  cpSync(new URL("../support/judge-cases.js", import.meta.url), join(project, "judge-cases.js"));
  return JSON.parse(await run(process.execPath, ["judge-cases.js", join(scratch, "cases"), scope], { cwd: project }));
}

beforeAll(async () => {
  const isReleased = ({ group }: Case) =>
    inject("firstReleaseTarballs").some((path) => path.includes(`-${group}-1.0.0`));
  cases = (await builtInCases(8)).filter(isReleased);
  groups = [...new Set(cases.map(({ group }) => group))];
  writeFileSync(join(scratch, "cases"), serialize(cases));
  const alone = async (version?: string) => {
    const packages = ours([...groups, "core-utils", "meta-v1"], version);
    return (await judge(await install(join(scratch, version ?? "today"), "pnpm", packages))).findings;
  };
  [onToday, onFirstRelease] = await Promise.all([alone(), alone("1.0.0")]);
});

/** Where a mixed install lacks what both single-version installs find, or finds what neither does. */
function disagreements(found: readonly Findings[], first: readonly Findings[], second: readonly Findings[]): object[] {
  const all = cases.flatMap((each, index) => {
    const [mixed = [], a = [], b = []] = [found[index], first[index], second[index]];
    const lacks = a.filter((finding) => b.includes(finding) && !mixed.includes(finding));
    const adds = mixed.filter((finding) => !a.includes(finding) && !b.includes(finding));
    return lacks.length + adds.length > 0 ? [{ lacks, adds, ...each }] : [];
  });
  return all.slice(0, 5).map((each) => ({ of: all.length, ...each, args: JSON.stringify(each.args) }));
}

it("compares thousands of valid and of invalid cases", () => {
  const count = (verdict: string) => onToday.filter(([first]) => first === verdict).length;
  expect(Math.min(count("valid"), count("invalid"))).toBeGreaterThan(2000);
});

describe.each(clients)("with %s", (client) => {
  // Under another name, a group's 1.0.0 is installed beside today's, which the other groups' 1.0.0 then depend on.
  const oldOnToday = () => ({
    ...ours([...groups, "core-utils", "meta-v1"]),
    ...Object.fromEntries(groups.map((group) => [`@old/${group}`, `npm:@kubewright/${group}@1.0.0`])),
  });

  it.each([
    ["today's dependencies", undefined],
    ["today's dependencies, where the app pins core-utils 1.0.0", "1.0.0"],
  ])("1.0.0 of each group gives its verdicts on %s", async (_, pin) => {
    const dependencies = { ...oldOnToday(), ...ours(["core-utils"], pin) };
    const project = await install(join(scratch, `${client}-old-${pin ?? "free"}`), client, dependencies);
    const seen = (...chain: string[]) => installedVersion(project, "@old/apps-v1", ...chain);
    expect([seen(), seen("core-utils"), seen("core-v1"), seen("core-v1", "core-utils")]).toEqual([
      "1.0.0",
      pin ?? today("core-utils"),
      today("core-v1"),
      today("core-utils"),
    ]);
    expect(disagreements((await judge(project, "@old")).findings, onFirstRelease, onToday)).toEqual([]);
  });

  it("today's groups give their verdicts on a later core-v1 that calls a new method of Place", async () => {
    const dependencies = { ...ours([...groups, "core-utils"]), ...ours(["core-v1"], "next") };
    const project = await install(join(scratch, `${client}-next`), client, dependencies);
    expect(installedVersion(project, "apps-v1", "core-utils")).toBe(today("core-utils"));
    expect(installedVersion(project, "apps-v1", "core-v1", "core-utils")).not.toBe(today("core-utils"));
    const { findings, laterCalls } = await judge(project);
    expect(disagreements(findings, onToday, onToday)).toEqual([]);
    expect(laterCalls).toBeGreaterThan(0);
  });
});
