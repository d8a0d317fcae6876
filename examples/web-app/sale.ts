import { Deployment } from "@kubewright/apps-v1";

// A patch changes only its own fields. `kubewright delete` gives them up again and leaves the Deployment.
export default Deployment.patch({ metadata: { name: "storefront", namespace: "web-shop" }, spec: { replicas: 6 } });
