import { decodeBase64, isBase64 } from "./bytes.js";

export interface PemBlock {
  /** Such as `CERTIFICATE`. */
  readonly label: string;
  readonly hasHeaders: boolean;
  readonly bytes: Uint8Array;
}

const begin = /^-----BEGIN (.*)-----[ \t]*\r?$/;
const end = /^-----END (.*)-----[ \t]*\r?$/;

/** The well-formed blocks in `text`. Like the server, it passes over everything else. */
export function readPem(text: string): PemBlock[] {
  const blocks: PemBlock[] = [];
  let open: { label: string; hasHeaders: boolean; body: string[] } | undefined;
  for (const line of text.split("\n")) {
    const label = begin.exec(line)?.[1];
    if (label !== undefined) open = { label, hasHeaders: false, body: [] };
    else if (!open) continue;
    else if (line.startsWith("-----END ")) {
      const base64 = open.body.join("").replace(/[ \t\r]/g, "");
      if (end.exec(line)?.[1] === open.label && isBase64(base64)) {
        blocks.push({ label: open.label, hasHeaders: open.hasHeaders, bytes: decodeBase64(base64) });
      }
      open = undefined;
    } else if (open.body.length === 0 && line.includes(":")) open.hasHeaders = true;
    else open.body.push(line);
  }
  return blocks;
}
