import type { CheckIssue } from "@kubewright/check";
import type { Path } from "@kubewright/core-utils";
import type { Made } from "../controllers/made.js";
import { isError, movedTo, startsWith } from "../issues.js";

/** `chain` leads from a workload down to the object in which `path` lies. */
function pathInWorkload(chain: readonly Made[], path: Path): { path: Path; isDerived: boolean } {
  return chain.reduceRight<{ path: Path; isDerived: boolean }>(
    (below, { origins }) => {
      const { part = below.path, from = [], isDerived } = origins.find((one) => startsWith(below.path, one.part)) ?? {};
      const isCopy = !isDerived && !below.isDerived;
      return { path: isDerived ? from : [...from, ...below.path.slice(part.length)], isDerived: !isCopy };
    },
    { path, isDerived: false },
  );
}

function nounOf({ object: { kind } }: Made): string {
  return kind === "ReplicaSet" || kind === "ControllerRevision" ? `its ${kind}` : `its ${kind}s`;
}

/** An issue of the last object in `chain`, as an issue of the workload's field that causes it. */
export function traced(chain: readonly Made[], issue: CheckIssue): CheckIssue {
  const noun = nounOf(chain.at(-1) as Made);
  const { path, isDerived } = pathInWorkload(chain, issue.path);
  const isAtField = !isDerived && issue.path.length > 0;
  const detail = isAtField || !issue.field ? issue.message : `${issue.field}: ${issue.message}`;
  const message = isAtField
    ? detail + (isError(issue) ? `; ${noun} would be refused` : "")
    : `${noun} would be ${isError(issue) ? "refused" : "warned of"}: ${detail}`;
  return movedTo(path, { ...issue, message });
}
