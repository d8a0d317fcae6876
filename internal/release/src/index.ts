export { installTarballs, packAll, type Tarballs } from "./pack/tarballs.js";
