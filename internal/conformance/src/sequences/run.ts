import { parseRelease } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import type { Connection } from "@kubewright/servers";
import pMap from "p-map";
import { type JsonObject, withValue } from "../json.js";
import { donorsFrom } from "../mutate/donors.js";
import { seededRandom } from "../mutate/random.js";
import { shrinkObject } from "../run/shrink.js";
import { actsOnOtherRequests, inert, uniquelyNamed } from "../server/inert.js";
import { canCreate, inNamespace, nameOf } from "../server/resource.js";
import { inOwnNamespace, uniqueTag, whileInstalled } from "../server/store.js";
import type { Subject } from "../subject.js";
import { Author } from "./author.js";
import { type Played, play, type Stage } from "./play.js";
import type { Step } from "./step.js";

export interface SequenceOptions {
  readonly server: Connection;
  readonly subjects: readonly Subject[];
  readonly seed: string | number;
  /** At least how many steps in all, shared evenly among the stored kinds that the server serves. */
  readonly steps: number;
  /** How many disagreements are shrunk. */
  readonly shrink: number;
}

export interface Disagreement extends Played {
  readonly type: string;
}

export interface SequenceReport {
  readonly seed: string;
  readonly kinds: number;
  readonly steps: number;
  /** How many steps the server answered with each status. */
  readonly statuses: ReadonlyMap<number, number>;
  readonly disagreements: readonly Disagreement[];
}

const LONGEST_SEQUENCE = 20;
const CONCURRENCY = 4;

/** Kinds that share addresses or names take turns. */
const laneOf = ({ kind: { kind } }: Subject): string =>
  /^(?:Service|ServiceCIDR|IPAddress)$/.test(kind) ? "Service" : kind;

/** Sends the same random sequences of requests to the server and to sandboxes, and reports where they differ. */
export function compareSequences(options: SequenceOptions): Promise<SequenceReport> {
  const { server, subjects } = options;
  const installs = subjects.filter(({ crd }, index) => subjects.findIndex((other) => other.crd === crd) === index);
  return installs.reduce(
    (inner, { crd, kind }) => (crd ? () => whileInstalled(server, crd, kind, inner) : inner),
    () => compareInstalled(options),
  )();
}

async function compareInstalled({
  server,
  subjects: all,
  seed,
  steps,
  shrink,
}: SequenceOptions): Promise<SequenceReport> {
  const { body } = await server.request<{ gitVersion: string }>("GET", "/version");
  const release = parseRelease(body.gitVersion) as number;
  const subjects: Subject[] = [];
  for (const one of all)
    if (one.kind.verbs.includes("watch") && (await canCreate(server, one.kind))) subjects.push(one);
  const donors = donorsFrom(all);
  const statuses = new Map<number, number>();
  const disagreements: Disagreement[] = [];
  let toShrink = shrink;

  async function examine(subject: Subject, namespace: string): Promise<void> {
    const { kind } = subject;
    const type = `${kind.apiVersion} ${kind.kind}`;
    for (let round = 0, left = Math.ceil(steps / subjects.length); left > 0; round++) {
      const random = seededRandom(`${seed} ${type} ${round}`);
      const object = placed(random.pick(subject.seeds), kind.namespaced ? namespace : undefined);
      const author = new Author(object, { random, donors, release, kind, isUpdate: true });
      const stage = { server, release, subject, namespace, name: nameOf(object) };
      const length = Math.min(left, LONGEST_SEQUENCE);
      const played = await play(stage, (live, index) => (index < length ? author.next(live) : undefined));
      left -= played.steps.length;
      for (const status of played.statuses) statuses.set(status, (statuses.get(status) ?? 0) + 1);
      if (played.differences.length === 0) continue;
      disagreements.push({ type, ...(toShrink-- > 0 ? await shrunk(stage, played) : played) });
    }
  }

  const lanes = [...new Set(subjects.map(laneOf))];
  const runLane = async (lane: string): Promise<void> => {
    for (const subject of subjects.filter((one) => laneOf(one) === lane)) {
      await inOwnNamespace(server, (namespace) => examine(subject, namespace));
    }
  };
  await pMap(lanes, runLane, { concurrency: CONCURRENCY });
  const total = [...statuses.values()].reduce((sum, count) => sum + count, 0);
  return { seed: String(seed), kinds: subjects.length, steps: total, statuses, disagreements };
}

/** A seed that is safe to store, with a name, and where no other run has one. */
function placed(seed: JsonObject, namespace: string | undefined): JsonObject {
  const safe = inert(nameOf(seed) ? seed : withValue(seed, ["metadata", "name"], "named"));
  return namespace ? inNamespace(safe, namespace) : uniquelyNamed(safe, uniqueTag());
}

/** Drops each step, and then each part of the last body, that the disagreement can do without. */
async function shrunk(stage: Stage, played: Played): Promise<Played> {
  const placeOf = ({ differences }: Played) => differences[0]?.split(": ")[0];
  let smallest = played;
  async function stillDiffers(steps: readonly Step[]): Promise<boolean> {
    const again = await play(stage, (_, index) => steps[index]);
    const isAlike = placeOf(again) === placeOf(played) && again.statuses.at(-1) === played.statuses.at(-1);
    if (!isAlike || again.steps.length < steps.length) return false;
    smallest = again;
    return true;
  }
  for (let index = played.steps.length - 2; index >= 0; index--) await stillDiffers(smallest.steps.toSpliced(index, 1));
  const { steps } = smallest;
  const last = steps.at(-1) as Step;
  // A body that is stored must stay whole, or it might no longer be harmless.
  if (isObject(last.body) && (last.query.dryRun || !actsOnOtherRequests(stage.subject.kind.kind))) {
    const withBody = (body: JsonObject) => steps.with(-1, { ...last, body });
    await shrinkObject(last.body as JsonObject, (body) => stillDiffers(withBody(body)));
  }
  return smallest;
}
