import { Deployment, type IDeployment } from "kubernetes-models/apps/v1";
import { printRate } from "./rate.js";

printRate((object: IDeployment) => new Deployment(object).validate());
