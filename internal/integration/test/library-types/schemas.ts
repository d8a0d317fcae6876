import { JSONSchemaPropsSchema } from "@kubewright/apiextensions-v1";
import { Deployment, DeploymentSchema, DeploymentSpecPatchSchema, DeploymentSpecSchema } from "@kubewright/apps-v1";
import { schemaOf } from "@kubewright/core-utils";
import { Container, ContainerSchema, type Service, ServiceSchema } from "@kubewright/core-v1";
import * as z from "zod";
import { expectTrue, type Same } from "./same.js";

expectTrue<Same<z.infer<typeof DeploymentSchema>, Deployment>>();
expectTrue<Same<z.input<typeof DeploymentSchema>, Deployment>>();
expectTrue<Same<z.infer<typeof Deployment.schema>, Deployment>>();
export const input: z.input<typeof Service.schema> = { metadata: { name: "a" }, spec: { ports: [{ port: 80 }] } };
// @ts-expect-error a port is a number
export const badInput: z.input<typeof Service.schema> = { metadata: {}, spec: { ports: [{ port: "80" }] } };

export const annotated: z.ZodType<Deployment>[] = [DeploymentSchema, Deployment.schema, schemaOf(Deployment.shape)];
export const objects: z.ZodObject[] = [DeploymentSchema, Deployment.schema, Container.schema, JSONSchemaPropsSchema];

const picked = ContainerSchema.pick({ name: true, tty: true }).extend({ weight: z.number() });
expectTrue<Same<z.infer<typeof picked>, { name: string; weight: number; tty?: boolean | undefined }>>();
export const partial: z.infer<ReturnType<typeof partialSpec>> = {};
function partialSpec() {
  return DeploymentSpecSchema.omit({ strategy: true }).partial();
}
// @ts-expect-error no such field
ContainerSchema.shape.imag;

export const bounded: z.ZodNumber = DeploymentSchema.shape.spec.shape.replicas.unwrap().max(5);
export const port: z.ZodNumber = ContainerSchema.shape.ports.unwrap().element.shape.containerPort;
export const policies: ("Always" | "IfNotPresent" | "Never")[] = ContainerSchema.shape.imagePullPolicy.unwrap().options;
export const patched: { replicas?: number } = DeploymentSpecPatchSchema.parse({});

const object = z.discriminatedUnion("kind", [Deployment.schema, ServiceSchema]).parse({});
export const replicas: number | undefined =
  object.kind === "Deployment" ? object.spec.replicas : object.spec.ports?.length;

export const config = z.object({ app: Deployment.schema, sidecars: z.array(Container.schema) });
export const sidecars: Container[] = config.parse({}).sidecars;
export const extended = Deployment.schema.extend({ note: z.string() });
