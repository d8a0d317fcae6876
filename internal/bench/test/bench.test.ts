import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { interleave, median } from "../src/measure.js";
import { mixedObjects } from "../src/workload/mixed.js";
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

  it.each([ordinaryObjects, mixedObjects])("makes as many objects as asked for, all different", (objects) => {
    expect(new Set([...objects(1001)].map((object) => JSON.stringify(object))).size).toBe(1001);
  });

  it("mixes 25 kinds", () => {
    expect(new Set([...mixedObjects(500)].map((object) => object.kind)).size).toBe(25);
  });
});

describe("the command", { timeout: 120_000 }, () => {
  it("measures the rows that it is given", () => {
    const { status, stdout, stderr } = bench("--rounds", "1", "cli-many", "cli-one", "bundle");
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout.match(/(?<=^\| `)[\w-]+(?=`.* \d+\.\d\d× \|)/gm)).toEqual(["cli-many", "cli-one", "bundle"]);
  });

  it("lists the rows when given one that it lacks", () => {
    expect(bench("nope")).toMatchObject({ status: 2, stderr: expect.stringMatching(/no row "nope".*cli-many/s) });
  });
});
