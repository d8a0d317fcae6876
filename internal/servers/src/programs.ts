import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { condaEnvironment, MissingProgramError } from "./conda.js";

/** The newest release whose server can be installed. */
export const defaultRelease = "1.34.3";

/** Paths of the programs of one Kubernetes release. */
export interface KubernetesPrograms {
  readonly apiServer: string;
  readonly controllerManager: string;
  readonly kubectl: string;
  readonly etcd: string;
}

/** Finds a release's programs in `KUBEBUILDER_ASSETS` or on `PATH`, and installs them if any is missing. */
export async function kubernetesPrograms(version: string = defaultRelease): Promise<KubernetesPrograms> {
  if (!/^1\.\d+\.\d+$/.test(version)) throw new Error(`"${version}" is not a full release, such as ${defaultRelease}`);
  const install = () =>
    condaEnvironment(`kubernetes-${version}`, [`kubernetes-server=${version}`, `kubernetes-client=${version}`, "etcd"]);
  const ofRelease = async (name: string, ...versionFlags: string[]) =>
    (await findWithVersion(name, versionFlags, version)) ?? within(await install(), name);
  return {
    apiServer: await ofRelease("kube-apiserver", "--version"),
    controllerManager: await ofRelease("kube-controller-manager", "--version"),
    kubectl: await ofRelease("kubectl", "version", "--client"),
    etcd: candidates("etcd")[0] ?? within(await install(), "etcd"),
  };
}

/**
 * Finds any other program on `PATH`, else installs it from conda-forge:
 * `program("kustomize")`, `program("helm", "kubernetes-helm")`.
 */
export async function program(name: string, condaPackage: string = name): Promise<string> {
  const environment = `kubewright-${condaPackage.replace(/[^\w.]+/g, "-")}`;
  return candidates(name)[0] ?? within(await condaEnvironment(environment, [condaPackage]), name);
}

function candidates(name: string): string[] {
  const folders = [process.env.KUBEBUILDER_ASSETS, ...(process.env.PATH ?? "").split(delimiter)];
  return folders.flatMap((folder) => (folder ? [join(folder, name)] : [])).filter((path) => existsSync(path));
}

async function findWithVersion(name: string, flags: string[], version: string): Promise<string | undefined> {
  for (const path of candidates(name)) {
    const output = await promisify(execFile)(path, flags).catch(() => undefined);
    if (output?.stdout.match(/v(\d+\.\d+\.\d+)/)?.[1] === version) return path;
  }
  return undefined;
}

function within(folder: string, name: string): string {
  const path = join(folder, name);
  if (!existsSync(path)) throw new MissingProgramError(`${folder} has no ${name}. Delete it to install it again.`);
  return path;
}
