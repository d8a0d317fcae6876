import type { KindRules } from "@kubewright/meta-v1/shared";
import type { ServiceAccount } from "../generated/types.js";

export const serviceAccountRules: KindRules<ServiceAccount> = {
  // Of a reference to a Secret, the server keeps the name alone.
  prepare(account) {
    if (account.secrets) account.secrets = account.secrets.map(({ name }) => (name === undefined ? {} : { name }));
  },
};
