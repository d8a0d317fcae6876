import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { interleave, median } from "../src/measure.js";
import { meetsTarget } from "../src/table.js";
import { ordinaryObjects } from "../src/workload/objects.js";

const bench = (...args: string[]) => spawnSync(process.execPath, ["dist/bin/bench.js", ...args], { encoding: "utf8" });

describe("the method", () => {
  it("swaps who goes first", () => {
    let turn = 0;
    expect(interleave(3, { ours: () => turn++, theirs: () => turn++ })).toEqual({ ours: [0, 3, 4], theirs: [1, 2, 5] });
  });

  it("takes the median", () => {
    expect([median([10, 9, 100]), median([4, 1, 2, 30])]).toEqual([10, 3]);
  });

  it("holds a ratio against either kind of bound", () => {
    const twice = { work: "", against: "", unit: "ms", ours: 2, theirs: 1 } as const;
    const targets = [{ atMost: 2 }, { atMost: 1.9 }, { atLeast: 2 }, { atLeast: 2.1 }];
    expect(targets.map((target) => meetsTarget({ ...twice, target }))).toEqual([true, false, true, false]);
  });

  it("makes as many objects as asked for, all different", () => {
    expect(new Set([...ordinaryObjects(101)].map((object) => JSON.stringify(object))).size).toBe(101);
  });
});

describe("the command", { timeout: 120_000 }, () => {
  it("measures the rows that it is given", () => {
    const { status, stdout, stderr } = bench("--rounds", "1", "cli-one", "import", "bundle");
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout.match(/(?<=^\| `)[\w-]+(?=`.* \d+\.\d\d× \|)/gm)).toEqual(["cli-one", "import", "bundle"]);
  });

  it("lists the rows when given one that it lacks", () => {
    expect(bench("nope")).toMatchObject({ status: 2, stderr: expect.stringMatching(/no row "nope".*cli-many/s) });
  });
});
