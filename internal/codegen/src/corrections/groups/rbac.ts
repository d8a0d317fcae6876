import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  enums: { "RoleRef.kind": ["ClusterRole", "Role"], "Subject.kind": ["Group", "ServiceAccount", "User"] },
  defaulted: { RoleRef: ["apiGroup"] },
};
