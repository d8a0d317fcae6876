/** The minor number of a release spelt `1.34`, `v1.34`, `1.34.0` or `v1.34.3-gke.1`; undefined for other text. */
export function parseRelease(version: string): number | undefined {
  const minor = /^v?1\.(\d{1,3})(?:\.\d+(?:[-+][\w.+-]*)?)?$/.exec(version)?.[1];
  return minor === undefined ? undefined : Number(minor);
}

export interface ReleaseRange {
  /** The first minor release that has it; left out when it is older than any release that matters. */
  readonly since?: number | undefined;
  /** The last minor release that has it; left out while it is current. */
  readonly until?: number | undefined;
}

/** Whether a release, such as 34 for 1.34, lies in the range. Both ends count. */
export function inRange(release: number, { since = 0, until = Infinity }: ReleaseRange): boolean {
  return release >= since && release <= until;
}

/** Says why `release` lacks something and which releases have it. */
export function describeAbsence(release: number, { since = 0, until = Infinity }: ReleaseRange): string {
  const why = release < since ? `it arrives in 1.${since}` : `it was removed in 1.${until + 1}`;
  return `is not in Kubernetes 1.${release}: ${why}`;
}

export interface Lifecycle extends ReleaseRange {
  /** The minor release that deprecates the kind. */
  readonly deprecatedSince?: number | undefined;
  /** What to use instead, such as `networking.k8s.io/v1 Ingress`. */
  readonly replacement?: string | undefined;
}

/** What to tell someone who uses a kind in `release`, if it is missing from it or deprecated in it. */
export function lifecycleNotice(
  subject: string,
  lifecycle: Lifecycle,
  release: number,
): { severity: "error" | "warning"; code: string; message: string } | undefined {
  const { since = 0, until, deprecatedSince = Infinity, replacement } = lifecycle;
  if (release < since) {
    return {
      severity: "error",
      code: "api/not-yet-served",
      message: `${subject} ${describeAbsence(release, lifecycle)}`,
    };
  }
  const advice = replacement ? `; use ${replacement}` : "";
  if (!inRange(release, lifecycle)) {
    return {
      severity: "error",
      code: "api/removed",
      message: `${subject} ${describeAbsence(release, lifecycle)}${advice}`,
    };
  }
  if (release < deprecatedSince) return undefined;
  const end = until === undefined ? "" : ` and removed in 1.${until + 1}`;
  return {
    severity: "warning",
    code: "api/deprecated",
    message: `${subject} is deprecated since 1.${deprecatedSince}${end}${advice}`,
  };
}
