import { type Check, inPodAndContainers, reportWhere } from "../check.js";

const PREFIX = "container.apparmor.security.beta.kubernetes.io/";

/** Fields and annotations both count, in every version. */
export const appArmor: Check = (review) => [
  ...reportWhere(
    inPodAndContainers(review, "appArmorProfile"),
    (profile) => profile && profile.type !== "RuntimeDefault" && profile.type !== "Localhost",
    "must be RuntimeDefault or Localhost",
    "type",
  ),
  ...Object.entries(review.annotations)
    .filter(([key, value]) => key.startsWith(PREFIX) && !/^(?:$|runtime\/default$|localhost\/)/.test(value))
    .map(([key]) => ({
      path: ["metadata", "annotations", key],
      message: "must be runtime/default, or start with localhost/",
    })),
];
