import { Deployment } from "@kubewright/apps-v1";
import { printRate } from "./rate.js";

printRate((object) => {
  if (!Deployment.validate(object).valid) throw new Error("a Deployment is invalid");
});
