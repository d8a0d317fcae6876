import { newestKubernetesVersion } from "@kubewright/catalog";
import { type Checker, createChecker } from "@kubewright/check";
import { parseRelease, type ReleaseOptions } from "@kubewright/core-utils";
import { Admission } from "./admission/admission.js";
import { Unknowns } from "./admission/unknowns.js";
import { Controllers } from "./controllers/controllers.js";
import { Random } from "./random.js";
import { Resources } from "./resources/resources.js";
import { Store } from "./store/store.js";
import type { SandboxOptions, User } from "./types.js";

/** The parts of one sandbox, which its requests, admission plugins and controllers share. */
export interface Server {
  /** What every call of a kind is given. */
  readonly kindOptions: ReleaseOptions;
  /** The minor release, such as 34. */
  readonly release: number;
  readonly checker: Checker;
  readonly resources: Resources;
  readonly store: Store;
  readonly admission: Admission;
  readonly unknowns: Unknowns;
  /** Who sends the requests, if the options say. */
  readonly user: User | undefined;
  /** Namespaces that are only taken to exist, so that their labels and annotations are not known. */
  readonly presumedNamespaces: Set<string>;
  readonly controllers: Controllers;
  readonly random: Random;
  now(): Date;
}

export async function createServer(options: SandboxOptions): Promise<Server> {
  const { kubernetesVersion = newestKubernetesVersion, featureGates } = options;
  const kindOptions = { kubernetesVersion, featureGates };
  const checker = await createChecker(kindOptions);
  const release = parseRelease(kubernetesVersion) as number;
  if (release > (parseRelease(newestKubernetesVersion) as number)) {
    throw new RangeError(`kubernetesVersion is 1.${release}, and the newest known is ${newestKubernetesVersion}`);
  }
  const store = new Store();
  return {
    kindOptions,
    release,
    checker,
    resources: new Resources(release, featureGates),
    store,
    admission: new Admission(options.disableAdmissionPlugins ?? [], options.podSecurity),
    user: options.user,
    unknowns: new Unknowns(options.onUnknown),
    presumedNamespaces: new Set(),
    controllers: new Controllers(store, options.disableControllers ?? []),
    random: new Random(String(options.seed ?? "")),
    now: options.clock ?? (() => new Date()),
  };
}
