import { Deployment } from "@kubewright/apps-v1";
import { readInput } from "./input.js";

if (!Deployment.validate(JSON.parse(readInput())[0]).valid) throw new Error("the Deployment is invalid");
