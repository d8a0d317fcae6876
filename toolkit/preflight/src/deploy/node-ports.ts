import { quote } from "@kubewright/core-utils";

const HIGHEST_PORT = 65_535;

/** Reads the server's `--service-node-port-range`: `30000-32767`, `30000+2767` or one port. */
export function parseNodePortRange(text: string): [number, number] {
  const [, start, sign, end = start] = /^(\d+)(?:([-+])(\d+))?$/.exec(text.trim()) ?? [];
  const [first, last] = [Number(start), Number(end) + (sign === "+" ? Number(start) : 0)];
  if (first >= 1 && first <= last && last <= HIGHEST_PORT) return [first, last];
  throw new RangeError(`the range of node ports must be like "30000-32767", not ${quote(text)}`);
}
