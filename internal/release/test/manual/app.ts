export const flags = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "flags" }, data: { sale: "on" } };
