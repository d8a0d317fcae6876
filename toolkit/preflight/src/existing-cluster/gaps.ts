import { quote } from "@kubewright/core-utils";
import { kindOf, type Sought } from "../links/model/held.js";
import { Coverage, lineOf, soughtOf } from "./coverage.js";
import { DEFINITION } from "./needs.js";
import { inScope, type ReadRecord, recordAmong } from "./record.js";

/** How many names one sentence gives. */
const MOST_NAMED = 20;

/** What a deploy turns out to need of a cluster, and that was not read. */
export class Gaps {
  readonly #record: ReadRecord;
  readonly #found = new Map<string, Sought>();

  constructor(record: ReadRecord) {
    this.#record = record;
  }

  /** Whatever it says yes to is named by `describe`. */
  readonly isUnread = (sought: Sought): boolean => {
    const need = inScope(this.#record, sought);
    if (!need || this.#record.read.covers(need)) return false;
    if (need.type === DEFINITION && need.name !== undefined && !this.#record.kinds.has(need.name)) return false;
    this.#found.set(lineOf(need), need);
    return true;
  };

  /** A sentence for each cause and place, such as `not allowed to read in namespace "shop": Secret "db"`. */
  describe(): string[] {
    const groups = new Map<string, { cause: string; place: string; names: string[] }>();
    for (const gap of this.#widest()) {
      const { type, namespace, name } = gap;
      const cause = this.#record.forbidden.covers(gap) ? "not allowed to read" : "not in the snapshot";
      const place =
        namespace === undefined ? " across all namespaces" : namespace && ` in namespace ${quote(namespace)}`;
      const group = groups.get(cause + place) ?? { cause, place, names: [] };
      groups.set(cause + place, group);
      if (name === undefined) group.names.push(`${kindOf(type)} objects`);
      else group.names.push(`${type === DEFINITION ? "the definition of" : kindOf(type)} ${quote(name)}`);
    }
    return [...groups.values()].map(({ cause, place, names }) => {
      const rest = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
      return `${cause}${place}: ${names.slice(0, MOST_NAMED).join(", ")}${rest}`;
    });
  }

  /** Less those that a wider one covers. */
  #widest(): Sought[] {
    const breadth = ({ namespace, name }: Sought) => Number(namespace === undefined) + Number(name === undefined);
    const seen = new Coverage();
    return [...this.#found.values()]
      .sort((a, b) => breadth(b) - breadth(a))
      .filter((gap) => {
        const isNew = gap.name !== undefined || !seen.covers(gap);
        seen.add(gap);
        return isNew;
      });
  }
}

/** Says what the snapshot among `objects` was not allowed to read. */
export function describeRefusals(objects: readonly object[]): string[] {
  const record = recordAmong(objects);
  if (!record) return [];
  const gaps = new Gaps(record);
  for (const line of record.forbidden.lines) gaps.isUnread(soughtOf(line));
  return gaps.describe();
}
