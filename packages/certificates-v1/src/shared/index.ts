/** What the group's other versions share with this one. */

export { readRequest } from "../rules/pkcs10.js";
export { type PublicKey, readPublicKey } from "../rules/public-keys.js";
