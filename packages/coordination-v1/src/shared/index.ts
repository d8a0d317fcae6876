/** What the other versions of this group share with it. */

export { oldestEmulation, strategy } from "../rules/strategy.js";
