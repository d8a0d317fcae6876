import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attach } from "./attach.js";
import { type AuditEvent, auditReader } from "./audit.js";
import type { Connection } from "./connection.js";
import { writeCredentials } from "./credentials.js";
import { type Daemon, startDaemon } from "./daemon.js";
import {
  apiServerFlags,
  auditFlags,
  controllerManagerFlags,
  etcdFlags,
  files,
  gateFlags,
  statelessAdmissionFlags,
} from "./flags.js";
import { freePorts } from "./ports.js";
import { defaultRelease, type KubernetesPrograms, kubernetesPrograms } from "./programs.js";

export interface ApiServerOptions {
  /** A full release, such as `1.31.4`. */
  readonly version?: string;
  /** By default, those of the release. */
  readonly featureGates?: Readonly<Record<string, boolean | undefined>> | undefined;
  /** Leaves on the admission plugins that judge an object by what else the cluster holds. */
  readonly admission?: boolean;
  /** The rules of an audit policy, which say what `readAudit` gives. */
  readonly auditRules?: readonly object[];
  /** Passed to kube-apiserver after its usual flags. */
  readonly extraFlags?: readonly string[];
}

export interface ControllerManager {
  stop(): Promise<void>;
}

/** A running kube-apiserver with an etcd of its own. */
export interface ApiServer extends Connection {
  readonly version: string;
  readonly programs: KubernetesPrograms;
  readonly etcdUrl: string;
  /** The temporary folder with the logs, keys and data. `stop` deletes it. */
  readonly folder: string;
  /** Kills kube-apiserver and starts it again with the same address, certificate and data. */
  restart(whileDown?: () => Promise<void>): Promise<void>;
  /** Starts the named controllers, such as `deployment-controller`, and waits until they run. */
  startControllerManager(controllers: readonly string[], extraFlags?: readonly string[]): Promise<ControllerManager>;
  /** The requests that `auditRules` select, answered since the last call. */
  readAudit(): Promise<AuditEvent[]>;
  /** Ends every program started for this server. */
  stop(): Promise<void>;
}

/** Starts a real API server on free loopback ports, with every API version on. */
export async function startApiServer(options: ApiServerOptions = {}): Promise<ApiServer> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await start(options);
    } catch (error) {
      // Another process can take a port between our choosing it and the program binding it.
      if (attempt === 3 || !String(error).includes("address already in use")) throw error;
    }
  }
}

async function start({
  version = defaultRelease,
  featureGates = {},
  admission = false,
  auditRules,
  extraFlags = [],
}: ApiServerOptions): Promise<ApiServer> {
  const programs = await kubernetesPrograms(version);
  const folder = await mkdtemp(join(tmpdir(), "kubewright-server-"));
  const [port = 0, etcdPort, peerPort] = await freePorts(3);
  const etcdUrl = `http://127.0.0.1:${etcdPort}`;
  const kubeconfig = join(folder, files.kubeconfig);
  const daemons: Daemon[] = [];

  async function launch(path: string, flags: string[], isReady: () => Promise<boolean>): Promise<Daemon> {
    const daemon = startDaemon(path, flags, folder);
    daemons.push(daemon);
    await daemon.waitUntil(isReady);
    return daemon;
  }
  const launchApiServer = () =>
    launch(
      programs.apiServer,
      [
        ...apiServerFlags(port, etcdUrl),
        ...(admission ? [] : statelessAdmissionFlags(version)),
        ...(auditRules ? auditFlags : []),
        ...gateFlags(featureGates),
        ...extraFlags,
      ],
      () => isServing(kubeconfig),
    );
  async function stopAll(): Promise<void> {
    await Promise.all(daemons.map((daemon) => daemon.stop()));
    await rm(folder, { recursive: true, force: true });
  }

  try {
    await writeCredentials(folder, `https://127.0.0.1:${port}`);
    if (auditRules) {
      const policy = {
        apiVersion: "audit.k8s.io/v1",
        kind: "Policy",
        omitStages: ["RequestReceived"],
        rules: auditRules,
      };
      await writeFile(join(folder, files.auditPolicy), JSON.stringify(policy));
    }
    await launch(programs.etcd, etcdFlags(etcdUrl, `http://127.0.0.1:${peerPort}`), () => isHealthy(etcdUrl));
    let apiServer = await launchApiServer();
    const connection = await attach(kubeconfig);
    return {
      ...connection,
      version,
      programs,
      etcdUrl,
      folder,
      readAudit: auditReader(join(folder, files.auditLog)),
      async restart(whileDown) {
        await apiServer.stop();
        connection.close();
        await whileDown?.();
        apiServer = await launchApiServer();
      },
      async startControllerManager(controllers, flags = []) {
        // It serves no port, so its log is the only sign of life.
        const log = join(folder, "kube-controller-manager.log");
        await rm(log, { force: true });
        const hasSynced = async () => /caches are synced/i.test(await readFile(log, "utf8"));
        return launch(programs.controllerManager, [...controllerManagerFlags(controllers), ...flags], hasSynced);
      },
      async stop() {
        connection.close();
        await stopAll();
      },
    };
  } catch (error) {
    await stopAll();
    throw error;
  }
}

async function isHealthy(etcdUrl: string): Promise<boolean> {
  const response = await fetch(`${etcdUrl}/health`, { signal: AbortSignal.timeout(5000) });
  await response.arrayBuffer();
  return response.ok;
}

/** Attaches afresh each time, since the server writes its certificate while it starts. */
async function isServing(kubeconfig: string): Promise<boolean> {
  const { request, close } = await attach(kubeconfig);
  try {
    const replies = [await request("GET", "/readyz"), await request("GET", "/api/v1/namespaces/default")];
    return replies.every(({ status }) => status === 200);
  } finally {
    close();
  }
}
