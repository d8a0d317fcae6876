import type { Check } from "../check.js";

export const hostPorts: Check = ({ containers }) =>
  containers.flatMap(({ container: { ports = [] }, path }) =>
    ports.flatMap(({ hostPort }, index) =>
      hostPort ? { path: [...path, "ports", index, "hostPort"], message: "must be left out" } : [],
    ),
  );
