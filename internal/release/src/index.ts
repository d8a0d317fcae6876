export { firstRelease, firstReleaseTarballs } from "./pack/first-release.js";
export { installTarballs, packAll, type Tarballs } from "./pack/tarballs.js";
