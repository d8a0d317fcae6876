import { type Check, inContainers, reportWhere } from "../check.js";

export const privileged: Check = (review) =>
  reportWhere(inContainers(review, "privileged"), Boolean, "must be false or left out");
