import type { CheckIssue } from "@kubewright/check";
import { formatPath } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import type { Deploy } from "./deploy.js";
import { imageProblem } from "./image-reference.js";

/** The issues of each input, in their order, that following its references finds. */
export function checkLinks({ inputs }: Deploy): CheckIssue[][] {
  return inputs.map(({ object }) => {
    const list = [...(object.kind === "Pod" ? [] : ["spec", "template"]), "spec", "containers"];
    const containers = valueAt(object, list);
    return (Array.isArray(containers) ? containers : []).flatMap((container, index): CheckIssue[] => {
      const image = valueAt(container, ["image"]);
      const message = typeof image === "string" && image ? imageProblem(image) : undefined;
      const path = [...list, index, "image"];
      const issue = { code: "links/image", field: formatPath(path), path };
      return message ? [{ ...issue, severity: "error", reason: "FieldValueInvalid", message }] : [];
    });
  });
}
