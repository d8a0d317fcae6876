import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { Queue } from "../src/queue.js";
import { eventually } from "./support/operator.js";

it("gives each added key a later turn, never two at once, within the bound", async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom("add", "add", "finish", "tick"), fc.constantFrom(..."abcde")), {
    size: "large",
  });
  const property = fc.asyncProperty(steps, fc.integer({ min: 1, max: 3 }), async (steps, concurrency) => {
    const [running, owed, faults] = [new Map(), new Set(), []];
    const queue = new Queue(concurrency, async (key) => {
      if (running.has(key)) faults.push("overlap");
      if (running.size >= concurrency) faults.push("past the bound");
      if (!owed.delete(key)) faults.push("a repeat was not folded");
      await new Promise((resolve) => running.set(key, resolve));
      running.delete(key);
    });
    for (const [step, key] of steps) {
      if (step === "add") owed.add(key) && queue.add(key);
      else if (step === "finish") running.get(key)?.();
      else await setImmediate();
    }
    for (let round = 0; round < 30; round++) {
      for (const finish of running.values()) finish();
      await setImmediate();
    }
    expect({ faults, owed: [...owed], running: queue.running }).toEqual({ faults: [], owed: [], running: [] });
  });
  await fc.assert(property, { seed: 16, numRuns: 200 });
});

it("keeps the order of coming, and starts nothing once closed", async () => {
  const turns = [];
  const queue = new Queue(1, async (key) => {
    turns.push(key);
    if (turns.length === 1) for (const more of "ad") queue.add(more);
  });
  for (const key of "abcb") queue.add(key);
  await eventually(() => expect(turns.join("")).toBe("abcda"));
  queue.add("e");
  await queue.close();
  await setImmediate();
  expect(turns).toHaveLength(5);
});

it("adds a key later, even past the longest timer, unless it has a turn sooner", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const turns = [];
  const queue = new Queue(1, async (key) => void turns.push(key));
  queue.addAfter("far", 2 ** 32);
  queue.addAfter("sooner", 1000);
  queue.add("sooner");
  await vi.advanceTimersByTimeAsync(2 ** 32 - 1);
  expect(turns).toEqual(["sooner"]);
  await vi.advanceTimersByTimeAsync(10);
  expect(turns).toEqual(["sooner", "far"]);
});
