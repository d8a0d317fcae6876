import { StringDecoder } from "node:string_decoder";

const BYTE_ORDER_MARKS = [
  { bytes: [0xef, 0xbb, 0xbf], encoding: "utf-8" },
  { bytes: [0xff, 0xfe], encoding: "utf-16le" },
  { bytes: [0xfe, 0xff], encoding: "utf-16be" },
];

/** Turns bytes into text: UTF-8, or UTF-16 where a byte order mark says so. Bad bytes become U+FFFD, as in kubectl. */
export class Decoder {
  private head: Uint8Array = new Uint8Array();
  private decode: ((bytes: Uint8Array, isLast: boolean) => string) | undefined;

  write(bytes: Uint8Array, isLast: boolean): string {
    if (this.decode) return this.decode(bytes, isLast);
    const head = Buffer.concat([this.head, bytes]);
    if (head.length < 3 && !isLast) {
      this.head = head;
      return "";
    }
    const mark = BYTE_ORDER_MARKS.find(({ bytes }) => bytes.every((byte, index) => head[index] === byte));
    if (mark === undefined || mark.encoding === "utf-8") {
      // Several times faster than TextDecoder on a stream.
      const decoder = new StringDecoder("utf8");
      this.decode = (chunk, last) => (last ? decoder.end(chunk) : decoder.write(chunk));
    } else {
      const decoder = new TextDecoder(mark.encoding);
      this.decode = (chunk, last) => decoder.decode(chunk, { stream: !last });
    }
    return this.decode(head.subarray(mark?.bytes.length ?? 0), isLast);
  }
}
