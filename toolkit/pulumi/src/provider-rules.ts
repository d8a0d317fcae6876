/** What the Kubernetes provider adds to an object, and what it refuses before any server is asked. */
import { type Issue, type IssueReason, quote, UNKNOWN } from "@kubewright/core-utils";
import { isObject, valueAt } from "@kubewright/core-utils/rules";
import * as pulumi from "@pulumi/pulumi";
import type { Form } from "./class-facts.js";
import type { ProviderMode } from "./provider-mode.js";

/** The provider appends eight random hexadecimal digits. */
const SAMPLE_SUFFIX = "0a1b2c3d";

/** Classes bring aliases of their own, for the kind's other versions. */
function mayRename(alias: unknown): boolean {
  return !isObject(alias) || Object.keys(alias).some((key) => key !== "type");
}

/**
 * A name like the one that the provider makes from a logical name. It is not known where the stack names resources in
 * a way of its own, or where the resource may have got its name earlier, under another logical name.
 */
export function autoName(name: string, opts: pulumi.CustomResourceOptions): string | typeof UNKNOWN {
  const parentAliases: unknown = opts.parent && Reflect.get(opts.parent, "__aliases");
  const mayBeRenamed = opts.aliases?.some(mayRename) || (Array.isArray(parentAliases) && parentAliases.length > 0);
  const isConfigured = pulumi.runtime.getConfig("pulumi:autonaming") !== undefined;
  return mayBeRenamed || opts.import || isConfigured ? UNKNOWN : `${name}-${SAMPLE_SUFFIX}`;
}

/** Says where a name that the user never wrote comes from. */
export function explainAutoName(issue: Issue, name: string): Issue {
  if (issue.field !== "metadata.name") return issue;
  return { ...issue, message: `${issue.message} (the provider makes it from ${quote(name)}; or set metadata.name)` };
}

function refusal(code: string, path: string[], reason: IssueReason, message: string): Issue {
  return { severity: "error", code: `pulumi/${code}`, field: path.join("."), reason, message, path };
}

export const listWarning = "the provider refuses to create a list; make a resource of each item";

export function providerIssues(form: Form, object: unknown, mode: ProviderMode): Issue[] {
  const issues: Issue[] = [];
  if (form === "Patch" && mode.serverSideApply === false) {
    const message = "a Patch needs server-side apply, which the provider's enableServerSideApply turns off";
    issues.push(refusal("patch-needs-apply", [], "FieldValueForbidden", message));
  }
  const metadata = valueAt(object, ["metadata"]);
  if (metadata === UNKNOWN || valueAt(metadata, ["name"])) return issues;
  if (form === "Patch") {
    const message = "is required: it says which object the patch is for";
    issues.push(refusal("unnamed-patch", ["metadata", "name"], "FieldValueRequired", message));
  } else if (valueAt(metadata, ["generateName"]) && (mode.serverSideApply || mode.rendersYaml)) {
    const when = mode.serverSideApply ? "under server-side apply, its default" : "when it renders YAML";
    const message = `is refused by the provider ${when}; leave it out, and the provider makes up a name`;
    issues.push(refusal("generate-name", ["metadata", "generateName"], "FieldValueForbidden", message));
  }
  return issues;
}
