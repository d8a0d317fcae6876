import { type Check, inPodAndContainers, reportWhere } from "../check.js";

export const hostProcess: Check = (review) =>
  reportWhere(
    inPodAndContainers(review, "windowsOptions"),
    (options) => options?.hostProcess,
    "must be false or left out",
    "hostProcess",
  );
