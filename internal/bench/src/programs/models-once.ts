import { Deployment } from "kubernetes-models/apps/v1";
import { readInput } from "./input.js";

new Deployment(JSON.parse(readInput())[0]).validate();
