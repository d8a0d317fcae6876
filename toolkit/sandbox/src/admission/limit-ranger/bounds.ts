import {
  compareQuantities,
  formatQuantity,
  type Path,
  parseQuantity,
  type QuantityLike,
  quote,
} from "@kubewright/core-utils";
import type { LimitRangeItem, PersistentVolumeClaimSpec, PodSpec } from "@kubewright/core-v1";
import { containersOf } from "../containers.js";
import type { Finding } from "../plugin.js";
import { pathOfLargest, podTotals, type Side } from "../pod-resources.js";
import type { Range } from "./range.js";

/** What one item of a range is held against: a container, a whole Pod, or a claim. */
interface Subject {
  /** Such as "each container". */
  readonly noun: string;
  /** The side that a maximum requires. */
  readonly capped: Side;
  amount(side: Side, name: string): QuantityLike | undefined;
  path(side: Side, name: string): Path;
}

/** Where a Pod, or one of its containers, lies outside the range. */
export function podFindings(spec: PodSpec, range: Range): Finding[] {
  const containers = containersOf(spec).map(
    ({ container, path }): Subject => ({
      noun: "each container",
      capped: "limits",
      amount: (side, name) => container.resources?.[side]?.[name],
      path: (side, name) => [...path, "resources", side, name],
    }),
  );
  const pod: Subject = {
    noun: "a Pod in all",
    capped: "limits",
    amount: (side, name) => podTotals(spec, side, (own) => own === "cpu" || own === "memory").get(name),
    path: (side, name) => pathOfLargest(spec, side, name),
  };
  return range.limits.flatMap((item) => {
    const subjects = item.type === "Container" ? containers : item.type === "Pod" ? [pod] : [];
    return subjects.flatMap((subject) => [...outOfBounds(subject, item, range), ...overRatio(subject, item, range)]);
  });
}

/** Where a claim's request lies outside the range. Its limits do not count. */
export function claimFindings({ resources }: PersistentVolumeClaimSpec, range: Range): Finding[] {
  const claim: Subject = {
    noun: "a claim",
    capped: "requests",
    amount: (side, name) => (side === "requests" ? resources?.requests?.[name] : undefined),
    path: (side, name) => ["spec", "resources", side, name],
  };
  const items = range.limits.filter(({ type }) => type === "PersistentVolumeClaim");
  return items.flatMap((item) => outOfBounds(claim, item, range));
}

const WORDS = { requests: "request", limits: "limit" } as const;

const withArticle = (name: string): string => `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}`;

/** A minimum requires a request, and a maximum a limit. The other side must keep to the bound if it is set. */
function outOfBounds(subject: Subject, { min = {}, max = {} }: LimitRangeItem, range: Range): Finding[] {
  const check = (bounds: typeof min, required: Side, outside: -1 | 1): Finding[] =>
    Object.entries(bounds).flatMap(([name, bound]) => {
      for (const side of [required, required === "limits" ? "requests" : "limits"] as const) {
        const amount = subject.amount(side, name);
        if (amount === undefined ? side !== required : compareQuantities(amount, bound) !== outside) continue;
        const wanted = `${withArticle(name)} ${WORDS[side]} of at ${outside < 0 ? "least" : "most"} ${bound} for ${subject.noun}`;
        const found = amount === undefined ? "there is none" : `it is ${formatQuantity(amount)}`;
        const message = `the LimitRange ${quote(range.name)} requires ${wanted}, and ${found}`;
        return { path: subject.path(side, name), message };
      }
      return [];
    });
  return [...check(min, "requests", -1), ...check(max, subject.capped, 1)];
}

const thousandths = (amount: QuantityLike | undefined): number => Number(parseQuantity(amount ?? 0).nanos / 1_000_000n);

function overRatio(subject: Subject, { maxLimitRequestRatio = {} }: LimitRangeItem, range: Range): Finding[] {
  return Object.entries(maxLimitRequestRatio).flatMap(([name, ratio]) => {
    const [request = 0, limit = 0] = [subject.amount("requests", name), subject.amount("limits", name)];
    const unset = thousandths(request) === 0 ? "requests" : thousandths(limit) === 0 ? "limits" : undefined;
    // In floating point like the server, which so refuses some ratios that equal the bound.
    if (!unset && (thousandths(limit) / thousandths(request)) * 1000 <= thousandths(ratio)) return [];
    const wanted = `${withArticle(name)} limit of at most ${thousandths(ratio) / 1000} times the request for ${subject.noun}`;
    const found = unset
      ? `there is no ${WORDS[unset]} above zero`
      : `they are ${formatQuantity(limit)} and ${formatQuantity(request)}`;
    const message = `the LimitRange ${quote(range.name)} requires ${wanted}, and ${found}`;
    return { path: subject.path(unset ?? "limits", name), message };
  });
}
