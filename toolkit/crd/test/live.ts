import { setTimeout } from "node:timers/promises";
import type { AnyKind, Issue } from "@kubewright/core-utils";
import { type ApiServer, canRunLive, defaultRelease, kubernetesPrograms, startApiServer } from "@kubewright/servers";
import { afterAll, beforeAll } from "vitest";
import { customKind } from "../src/index.js";
import type { definition } from "./definitions.js";

const release = process.env.KUBERNETES_VERSION ?? defaultRelease;
export const options = { kubernetesVersion: release };
export const isLive = await canRunLive(kubernetesPrograms(release));

export const DEFINITIONS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

interface Cause {
  field: string;
  reason: string;
  message: string;
}

interface Answer {
  message?: string;
  details?: { causes?: Cause[] };
  metadata?: object;
}

/** `valid`, `unreadable`, or each field with its reason. */
export type Verdict = string[];

function verdictOf(causes: readonly { field: string; reason: string }[]): Verdict {
  return [...new Set(causes.map(({ field, reason }) => `${field} ${reason}`))].sort();
}

export const errorsOf = (issues: readonly Issue[]) => issues.filter((issue) => issue.severity === "error");

export function ourVerdict(issues: readonly Issue[], theirs?: Verdict): Verdict {
  if (errorsOf(issues).length === 0) return ["valid"];
  // The server names no cause for what it cannot decode.
  return theirs?.[0] === "unreadable" ? theirs : verdictOf(errorsOf(issues));
}

/** Starts a server for the tests of one file. */
export function useServer() {
  let server: ApiServer;
  beforeAll(async () => {
    server = await startApiServer({ version: release });
  });
  afterAll(() => server?.stop());

  async function dryRun(path: string, body: unknown, method = "POST") {
    const reply = await server.request<Answer>(method, `${path}?dryRun=All&fieldValidation=Strict`, body);
    if (![200, 201, 400, 422].includes(reply.status)) throw new Error(`${reply.status} ${reply.body.message}`);
    const causes = (reply.body.details?.causes ?? []).filter(({ message }) => !message.includes("were not checked"));
    const verdict = reply.status < 300 ? ["valid"] : reply.status === 400 ? ["unreadable"] : verdictOf(causes);
    return { verdict, causes, body: reply.body };
  }

  async function send(method: string, path: string, body?: unknown, headers?: Record<string, string>) {
    const reply = await server.request<Answer>(method, path, body, headers);
    if (reply.status >= 300) throw new Error(`${reply.status} ${reply.body.message}`);
    return reply.body;
  }

  async function until(holds: () => Promise<boolean>): Promise<void> {
    while (!(await holds())) await setTimeout(50);
  }

  async function install(crd: ReturnType<typeof definition>): Promise<{ kind: AnyKind; path: string }> {
    await send("POST", DEFINITIONS, crd);
    const path = `/apis/example.com/v1/namespaces/default/${crd.spec.names.plural}`;
    await until(async () => (await server.request("GET", path)).status === 200);
    return { kind: await customKind(crd), path };
  }

  return { dryRun, send, etcdUrl: () => server.etcdUrl, until, install, kubeconfig: () => server.kubeconfig };
}
