import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  required: ["APIService.spec", "APIServiceSpec.version", "ServiceReference.name", "ServiceReference.namespace"],
  defaulted: { ServiceReference: ["port"] },
};
