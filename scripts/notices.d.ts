import type { Plugin } from "rolldown";

export const notices: Plugin;
