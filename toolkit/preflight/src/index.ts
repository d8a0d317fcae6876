export type { Unread } from "./links/deploy.js";
