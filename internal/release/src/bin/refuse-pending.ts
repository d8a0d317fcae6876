// Runs before publishing. Until it is versioned, a package would name a dependency that lacks what it imports.
import getReleasePlan from "@changesets/get-release-plan";
import { repositoryRoot } from "../workspace.js";

if ((await getReleasePlan(repositoryRoot)).changesets.length > 0) {
  console.error("Changesets are pending: run `pnpm version-packages` and commit the result first.");
  process.exitCode = 1;
}
