import { loadAll } from "js-yaml";
import { readInput } from "./input.js";

console.log(loadAll(readInput()).length);
