import type { Explanations } from "./index.js";

/** What is found in how a repository's files fit together. */
export const repositoryCodes: Explanations = {
  "kind/misspelt-group": {
    summary: "A built-in kind stands in a group that is almost its own",
    details:
      "The object was not checked, and a cluster would answer that it has no such kind. Correct its apiVersion. If the group is really a custom one, give its CustomResourceDefinition.",
  },
  "kustomize/missing-file": {
    summary: "A kustomization names a file or a base that is not there",
    details:
      "Kustomize cannot build it. Paths start at the kustomization's own folder. If the file is made just before the build, silence this finding.",
  },
  "kustomize/patch": {
    summary: "Kustomize cannot apply this patch",
    details:
      "In a strategic merge patch, `$patch` is delete, replace or merge. Each operation of a JSON patch has an `op` and a `path`.",
  },
};
