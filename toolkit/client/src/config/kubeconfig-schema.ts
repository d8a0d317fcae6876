import * as z from "zod";

// Unknown keys are passed over and null means absent, as for kubectl.
const text = z.string().nullish();
const flag = z.boolean().nullish();
const texts = z.array(z.string()).nullish();

export interface ClusterEntry {
  server?: string | null;
  "certificate-authority"?: string | null;
  "certificate-authority-data"?: string | null;
  "tls-server-name"?: string | null;
  "insecure-skip-tls-verify"?: boolean | null;
  "proxy-url"?: string | null;
  "disable-compression"?: boolean | null;
  extensions?: { name?: string | null; extension?: unknown }[] | null;
}

export interface ExecEntry {
  apiVersion?: string | null;
  command: string;
  args?: string[] | null;
  env?: { name: string; value?: string | null }[] | null;
  installHint?: string | null;
  provideClusterInfo?: boolean | null;
  interactiveMode?: "Never" | "IfAvailable" | "Always" | "" | null;
}

export interface UserEntry {
  token?: string | null;
  tokenFile?: string | null;
  username?: string | null;
  password?: string | null;
  "client-certificate"?: string | null;
  "client-certificate-data"?: string | null;
  "client-key"?: string | null;
  "client-key-data"?: string | null;
  as?: string | null;
  "as-uid"?: string | null;
  "as-groups"?: string[] | null;
  "as-user-extra"?: Record<string, string[]> | null;
  "auth-provider"?: { name?: string | null } | null;
  exec?: ExecEntry | null;
}

export interface ContextEntry {
  cluster?: string | null;
  user?: string | null;
  namespace?: string | null;
}

export interface KubeconfigFile {
  "current-context"?: string | null;
  clusters?: { name?: string | null; cluster?: ClusterEntry | null }[] | null;
  users?: { name?: string | null; user?: UserEntry | null }[] | null;
  contexts?: { name?: string | null; context?: ContextEntry | null }[] | null;
}

const cluster = z.object({
  server: text,
  "certificate-authority": text,
  "certificate-authority-data": text,
  "tls-server-name": text,
  "insecure-skip-tls-verify": flag,
  "proxy-url": text,
  "disable-compression": flag,
  extensions: z.array(z.object({ name: text, extension: z.unknown().optional() })).nullish(),
});

const exec = z.object({
  apiVersion: text,
  command: z.string(),
  args: texts,
  env: z.array(z.object({ name: z.string(), value: text })).nullish(),
  installHint: text,
  provideClusterInfo: flag,
  interactiveMode: z.enum(["Never", "IfAvailable", "Always", ""]).nullish(),
});

const user = z.object({
  token: text,
  tokenFile: text,
  username: text,
  password: text,
  "client-certificate": text,
  "client-certificate-data": text,
  "client-key": text,
  "client-key-data": text,
  as: text,
  "as-uid": text,
  "as-groups": texts,
  "as-user-extra": z.record(z.string(), z.array(z.string())).nullish(),
  "auth-provider": z.object({ name: text }).nullish(),
  exec: exec.nullish(),
});

const context = z.object({ cluster: text, user: text, namespace: text });

export const kubeconfigSchema: z.ZodType<KubeconfigFile> = z.object({
  "current-context": text,
  clusters: z.array(z.object({ name: text, cluster: cluster.nullish() })).nullish(),
  users: z.array(z.object({ name: text, user: user.nullish() })).nullish(),
  contexts: z.array(z.object({ name: text, context: context.nullish() })).nullish(),
});
