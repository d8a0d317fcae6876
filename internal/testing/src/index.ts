interface Verdict {
  readonly issues: readonly { readonly severity: string; readonly field: string; readonly reason: string }[];
}

/** The errors as sorted `field Reason` lines without repeats, such as `spec.ports[0].port Invalid`. */
export function causes({ issues }: Verdict): string[] {
  const errors = issues.filter((issue) => issue.severity === "error");
  return [...new Set(errors.map(({ field, reason }) => `${field} ${reason.replace("FieldValue", "")}`))].sort();
}

/** The fields that have a warning, sorted. */
export function warnings({ issues }: Verdict): string[] {
  return issues.flatMap((issue) => (issue.severity === "warning" ? issue.field : [])).sort();
}
