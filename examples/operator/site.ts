import { ResourceRequirementsSchema } from "@kubewright/core-v1";
import { defineCustomResource } from "@kubewright/crd/define";
import { ConditionSchema } from "@kubewright/meta-v1";
import * as z from "zod";

export const Site = defineCustomResource({
  group: "example.com",
  version: "v1",
  names: { kind: "Site", plural: "sites" },
  spec: z.object({
    image: z.string().min(1).describe("A web server that listens on port 8080."),
    replicas: z.int32().min(0).default(1),
    resources: ResourceRequirementsSchema.optional(),
  }),
  status: z.object({ replicas: z.int32(), conditions: z.array(ConditionSchema) }),
  validations: [
    { rule: "self.metadata.name.matches('^[a-z][-a-z0-9]{0,62}$')", message: "the name must suit a Service" },
  ],
  scale: { specReplicasPath: ".spec.replicas", statusReplicasPath: ".status.replicas" },
  printerColumns: [{ name: "Ready", type: "string", jsonPath: '.status.conditions[?(@.type=="Ready")].status' }],
});
