// Runs before `changeset version`, which would give the dependents of a major only a patch.
import getReleasePlan from "@changesets/get-release-plan";
import writeChangeset from "@changesets/write";
import { forcedMajors } from "../majors.js";
import { publishedPackages, repositoryRoot } from "../workspace.js";

const { releases } = await getReleasePlan(repositoryRoot);
const majors = releases.filter(({ type }) => type === "major").map(({ name }) => name);
const manifests = publishedPackages().map(({ manifest }) => manifest);

for (const [name, causes] of forcedMajors(majors, manifests)) {
  const summary = `Takes the new major version of ${causes.join(", ")}.`;
  await writeChangeset({ summary, releases: [{ name, type: "major" }] }, repositoryRoot);
}
