import type { Sought } from "../links/model/held.js";

const ALL = "*";

/** A name in an input may be anything, and must pass neither for all names nor for another line. */
const spelt = (text: string | undefined): string =>
  text?.replace(/[^\w.:-]/g, (character) => `%${character.charCodeAt(0).toString(16)};`) ?? ALL;

/** Such as `Deployment.apps shop/*`. */
export function lineOf({ type, namespace, name }: Sought): string {
  return `${spelt(type)} ${spelt(namespace)}/${spelt(name)}`;
}

/** Reads what `lineOf` wrote. */
export function soughtOf(line: string): Sought {
  const [type = "", namespace, name] = line
    .split(/[ /]/)
    .map((part) =>
      part === ALL ? undefined : part.replace(/%(\w+);/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))),
    );
  return { type, namespace, name };
}

/** Parts of a cluster, each of which covers the narrower ones. */
export class Coverage {
  readonly lines: Set<string>;

  constructor(lines: Iterable<string> = []) {
    this.lines = new Set(lines);
  }

  add(sought: Sought): void {
    this.lines.add(lineOf(sought));
  }

  covers({ type, namespace, name }: Sought): boolean {
    return [namespace, undefined].some((one) =>
      [name, undefined].some((other) => this.lines.has(lineOf({ type, namespace: one, name: other }))),
    );
  }
}
