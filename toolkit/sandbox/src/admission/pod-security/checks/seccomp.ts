import type { Finding } from "../../plugin.js";
import { type Check, inPodAndContainers, isLeftOut, type Review, reportWhere } from "../check.js";

const CONFINING = ["RuntimeDefault", "Localhost"];

/** Before 1.19 annotations count, and from then on fields. Restricted then also requires a profile. */
export const seccomp: Check = (review) => {
  if (review.version < 19) return inAnnotations(review);
  if (review.isRestricted && review.isExemptAsWindows) return [];
  const wrong = reportWhere(
    inPodAndContainers(review, "seccompProfile"),
    (profile) => profile && !CONFINING.includes(profile.type),
    "must be RuntimeDefault or Localhost",
    "type",
  );
  if (!review.isRestricted || !isLeftOut(review, "seccompProfile")) return wrong;
  const message = "must be set to RuntimeDefault or Localhost, here or in every container";
  return [{ path: ["spec", "securityContext", "seccompProfile", "type"], message }, ...wrong];
};

function inAnnotations({ annotations, containers }: Review): Finding[] {
  const ofContainers = containers.map(
    ({ container }) => `container.seccomp.security.alpha.kubernetes.io/${container.name}`,
  );
  return ["seccomp.security.alpha.kubernetes.io/pod", ...ofContainers]
    .filter((key) => !/^(?:(?:runtime|docker)\/default$|localhost\/)/.test(annotations[key] ?? "runtime/default"))
    .map((key) => ({
      path: ["metadata", "annotations", key],
      message: "must be runtime/default, or start with localhost/",
    }));
}
