import type { Explanations } from "./index.js";

/** What `preflight` finds by following references. */
export const linkCodes: Explanations = {
  "links/image": {
    summary: "An image reference cannot be parsed",
    details:
      "The API server takes any text, and the kubelet then leaves the container waiting with InvalidImageName. Write [registry/]repository[:tag][@digest], with the repository in lower case.",
  },
};
