/** Runs a controller until each object in a namespace has had a turn, and prints what that took. */
import { connect, type Resource } from "@kubewright/client";
import { controller } from "@kubewright/controller";

export interface Pass {
  readonly kubeconfig: string;
  readonly kind: Resource;
  readonly namespace: string;
  readonly objects: number;
  /** What each status is to say. Where it does already, nothing is written. */
  readonly round: number;
}

export interface PassResult {
  readonly perSecond: number;
  readonly heapBytes: number;
}

function heapInUse(): number {
  if (!gc) throw new Error("This program needs --expose-gc.");
  gc();
  return process.memoryUsage().heapUsed;
}

const { kubeconfig, kind, namespace, objects, round }: Pass = JSON.parse(process.argv[2] ?? "");
const cluster = await connect({ kubeconfig });
const stop = new AbortController();
const heapBefore = heapInUse();
const start = performance.now();
let turns = 0;

await controller(cluster, kind, {
  namespace,
  reconcile: (_, { setStatus }) => setStatus({ round }),
}).run({
  signal: stop.signal,
  onReconciled({ failed }) {
    if (failed) process.exit(1);
    if (++turns !== objects) return;
    const perSecond = (1000 * objects) / (performance.now() - start);
    console.log(JSON.stringify({ perSecond, heapBytes: heapInUse() - heapBefore } satisfies PassResult));
    stop.abort();
  },
});
