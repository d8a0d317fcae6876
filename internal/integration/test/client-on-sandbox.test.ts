/** The client's live tests once more, with a listening sandbox in the server's place. */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sandbox } from "@kubewright/sandbox";
import { beforeEach, vi } from "vitest";
import "../../../toolkit/client/test/support/isolate.js";

vi.mock("@kubewright/servers", async (original) => {
  const servers = await original<typeof import("@kubewright/servers")>();
  async function startApiServer() {
    const box = await sandbox({
      kubernetesVersion: servers.defaultRelease,
      // The tests expect a server without a controller manager.
      disableAdmissionPlugins: ["ServiceAccount", "Priority", "RuntimeClass", "PodSecurity"],
      disableControllers: [
        "garbage-collector-controller",
        "namespace-controller",
        "root-ca-certificate-publisher-controller",
        "serviceaccount-controller",
      ],
    });
    const folder = mkdtempSync(join(tmpdir(), "kubewright-sandbox-"));
    writeFileSync(join(folder, "kubeconfig"), (await box.listen()).kubeconfig, { mode: 0o600 });
    const connection = await servers.attach(join(folder, "kubeconfig"));
    mkdirSync(join(folder, "certs"));
    // The tests' gateways serve with the certificate in the server's folder, and a sandbox keeps its key to itself.
    const certificate = "-x509 -newkey rsa:2048 -nodes -subj /CN=gateway -addext subjectAltName=IP:127.0.0.1";
    const files = "-keyout certs/apiserver.key -out certs/apiserver.crt";
    execFileSync(await servers.program("openssl"), `req ${certificate} ${files}`.split(" "), {
      cwd: folder,
      stdio: "pipe",
    });
    const ca = `${connection.ca}\n${readFileSync(join(folder, "certs/apiserver.crt"))}`;
    async function stop() {
      connection.close();
      await box.close();
      rmSync(folder, { recursive: true });
    }
    return {
      ...connection,
      ca,
      version: servers.defaultRelease,
      programs: await servers.kubernetesPrograms(),
      folder,
      stop,
    };
  }
  return { ...servers, startApiServer };
});

/** The tests and suites that need something outside the model, by what that is. */
const OUTSIDE: Record<string, string[]> = {
  "a kubelet": ["logs, exec and forwarding"],
  "etcd, or a restart": [
    "lists again after a 410 from compaction, and gives just the difference",
    "finishes a list whose continue token has expired, with each object once",
    "outlives a restart of the server",
  ],
  "the server's own wording": ["hands on each of the server's warnings"],
  "other subresources": [
    "posts an Eviction and a TokenRequest to their parents",
    "writes the subresources resize, ephemeralcontainers and approval",
  ],
  "aggregated APIs": ["lists the other kinds, with a warning, when one group is down"],
};

beforeEach(({ task, skip }) => {
  const names = [task.name, task.suite?.name];
  const need = Object.keys(OUTSIDE).find((key) => OUTSIDE[key].some((name) => names.includes(name)));
  if (need) skip(`needs ${need}`);
});

await import("../../../toolkit/client/test/live/calls.test.js");
await import("../../../toolkit/client/test/live/watch.test.js");
await import("../../../toolkit/client/test/live/in-use.test.js");
