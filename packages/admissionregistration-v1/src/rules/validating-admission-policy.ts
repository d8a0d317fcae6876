import { byteLength, qualifiedName } from "@kubewright/core-utils";
import {
  all,
  type Check,
  each,
  fields,
  must,
  newObject,
  oneOf,
  orEmpty,
  type Rule,
  repeats,
  required,
  when,
} from "@kubewright/core-utils/rules";
import { trimSpace } from "@kubewright/core-utils/shared";
import { effectiveName, type KindRules } from "@kubewright/meta-v1/shared";
import { conditions } from "@kubewright/meta-v1/shared/conditions";
import type {
  AuditAnnotation,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicySpec,
  ValidatingAdmissionPolicyStatus,
  Validation,
} from "../generated/types.js";
import { written } from "./expressions.js";
import { policySpec } from "./policies.js";

const notBlank: Check<string> = must(
  (text) => trimSpace(text) !== "",
  "must be left out, or hold more than white space",
);

const validation: Rule<Validation> = fields({
  expression: written(),
  messageExpression: notBlank,
  message: all(
    notBlank,
    must((text) => !/[\r\n]/.test(trimSpace(text)), "must be a single line"),
  ),
  reason: oneOf("Forbidden", "Invalid", "RequestEntityTooLarge"),
});

/** The audit log has it as `<the policy's name>/<key>`, which must have the form of a label's key. */
const auditKey: Check<string> = (key, at) => {
  const name = effectiveName(newObject<ValidatingAdmissionPolicy>(at).metadata);
  const problem = qualifiedName.problem(`${name}/${key}`);
  if (problem) at.invalid(`is logged after the policy's name and "/", where ${problem}`);
};

const longestValueExpression = 5 * 1024;

const auditAnnotation: Rule<AuditAnnotation> = fields({
  key: orEmpty(auditKey),
  valueExpression: written((text, at) => {
    if (byteLength(trimSpace(text)) > longestValueExpression) {
      at.required(`must be at most ${longestValueExpression} bytes long`);
    }
  }),
});

const spec: Rule<ValidatingAdmissionPolicySpec> = all(
  policySpec,
  fields({
    validations: each(validation),
    auditAnnotations: all(
      must((list) => list.length <= 20, "must have at most 20 items"),
      each(auditAnnotation),
      repeats(
        ({ key = "" }) => key,
        (at) => at.field("key").duplicate(),
      ),
    ),
  }),
  when(
    ({ validations, auditAnnotations }) => !validations?.length && !auditAnnotations?.length,
    (_, at) => {
      at.field("validations").required("needs an item, unless auditAnnotations has one");
      at.field("auditAnnotations").required("needs an item, unless validations has one");
    },
  ),
);

const status: Rule<ValidatingAdmissionPolicyStatus> = fields({
  conditions,
  typeChecking: fields({ expressionWarnings: each(fields({ fieldRef: written(), warning: required })) }),
});

export const validatingAdmissionPolicyRules: KindRules<ValidatingAdmissionPolicy> = {
  anyFinalizers: true,
  setsGeneration: true,
  always: fields({ spec }),
  statusUpdate: (after, _, at) => status(after.status ?? {}, at.field("status")),
};
