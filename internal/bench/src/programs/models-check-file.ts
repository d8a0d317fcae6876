import { load } from "js-yaml";
import { Deployment, type IDeployment } from "kubernetes-models/apps/v1";
import { readInput } from "./input.js";

new Deployment(load(readInput()) as IDeployment).validate();
