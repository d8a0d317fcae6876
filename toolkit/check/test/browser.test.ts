import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "rolldown";
import { expect, it } from "vitest";
import { deployment, kettle, kettles, policy } from "./objects.js";

it("bundles for a browser, and gives verdicts with nothing of Node's", { timeout: 120_000 }, async () => {
  const { output } = await build({
    input: fileURLToPath(new URL("../dist/index.js", import.meta.url)),
    platform: "browser",
    write: false,
    onLog: (level, log, report) => report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
    output: { format: "iife", name: "kubewright", codeSplitting: false },
  });
  const page = `${output[0].code};
    kubewright.createChecker({ definitions: [${JSON.stringify(kettles)}] }).then((checker) =>
      Promise.all(${JSON.stringify([deployment({ replicas: -1 }), kettle({ litres: 4 }), policy("1 +")])}.map((object) => checker.check(object))))`;
  const verdicts = await runInNewContext(page, { TextEncoder, TextDecoder, URL, atob, btoa });
  expect(verdicts.map(({ issues }) => issues.map(({ field }) => field).join())).toEqual([
    "spec.replicas",
    "spec.litres",
    "spec.validations[0].expression",
  ]);
});
