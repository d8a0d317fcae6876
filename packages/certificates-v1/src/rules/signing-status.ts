import { decodeBase64 } from "@kubewright/core-utils";
import { oneOf, type UpdateRule } from "@kubewright/core-utils/rules";
import type { CertificateSigningRequest } from "../generated/types.js";

const anyStatus = oneOf("False", "True", "Unknown");

/** The states of a request's conditions, and that what is issued has the form of a certificate. */
export const signingStatus: UpdateRule<CertificateSigningRequest> = ({ status = {} }, before, top) => {
  for (const [index, condition] of (status.conditions ?? []).entries()) {
    const at = top.field("status", "conditions").index(index);
    // The server sets these two aside: they are written through the approval subresource.
    if (condition.type === "Approved" || condition.type === "Denied") continue;
    if (!condition.type) at.field("type").required();
    if (!condition.status) at.field("status").required();
    else (condition.type === "Failed" ? oneOf("True") : anyStatus)(condition.status, at.field("status"));
  }
  const { certificate } = status;
  if (!certificate || certificate === before.status?.certificate) return;
  const text = Array.from(decodeBase64(certificate), (byte) => String.fromCharCode(byte)).join("");
  if (!text.includes("-----BEGIN "))
    top.field("status", "certificate").invalid("must hold a certificate as a PEM block");
};
