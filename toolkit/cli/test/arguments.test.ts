import { Command } from "commander";
import { expect, it } from "vitest";
import { inCommanderSpelling } from "../src/arguments.js";
import { addDeployCommands } from "../src/cluster/commands.js";

it.each([
  ["delete -n=a x", "delete -n a x"],
  ["-n a --context=b --wait delete x", "delete -n a --context=b --wait x"],
  ["-n apply delete apply", "delete -n apply apply"],
  ["apply -Rf=x -Rf -n=a", "apply -Rf x -Rf -n=a"],
  ["apply --wait=true --force-conflicts=false", "apply --wait"],
  ["apply --wait --wait=False --prune=1", "apply --prune"],
  ["apply --validate=false -R=false", "apply --no-validate --no-recursive"],
  ["apply --no-validate --validate=true", "apply --validate"],
  ["apply --dry-run=client --wait=perhaps", "apply --dry-run=client --wait=perhaps"],
  ["apply --field-manager --wait=true -- -n=a", "apply --field-manager --wait=true -- -n=a"],
  ["--version", "--version"],
])("reads %s as %s", (given, expected) => {
  const program = new Command();
  addDeployCommands(program, () => {});
  expect(inCommanderSpelling(program, given.split(" ")).join(" ")).toBe(expected);
});
