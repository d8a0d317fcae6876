export { defaultRoleBinding as defaultClusterRoleBinding } from "./role-binding.js";
