/** The API group of an `apiVersion`: `apps` for `apps/v1`, and `""` for the core group's `v1`. */
export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}
