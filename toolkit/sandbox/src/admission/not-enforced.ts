import type { ApiObject } from "../object.js";
import { type AdmissionPlugin, written } from "./plugin.js";

/** Stands for a plugin that is not modelled, and tells whoever stores an object that only this plugin would act on. */
export function notEnforced(name: string, key: string, isFor = (_: ApiObject): boolean => true): AdmissionPlugin {
  return {
    name,
    validate(request) {
      const object = written<ApiObject>(request, key);
      if (!object || !isFor(object)) return;
      request.write.warnings.push(
        `the sandbox does not model the admission plugin ${name}, so it enforces none of this`,
      );
    },
  };
}
