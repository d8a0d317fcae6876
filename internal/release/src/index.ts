export { installTarballs, packAll, type Tarballs } from "./pack/tarballs.js";
export { repositoryRoot } from "./workspace.js";
