import { type Duplex, PassThrough } from "node:stream";
import { constants, deflateRawSync } from "node:zlib";

const [SYN_STREAM, SYN_REPLY, PING] = [1, 2, 6];
const CONTROL = 0x8003_0000;
const FIN = 1;
const HEADER_BYTES = 8;
const ZLIB_START = Buffer.of(0x78, 0x01);
const NO_HEADERS = deflateRawSync(Buffer.alloc(4), { finishFlush: constants.Z_SYNC_FLUSH });

export interface SpdyStream {
  readonly input: PassThrough;
  write(data: string | Uint8Array): void;
  end(): void;
}

/** As much of SPDY/3.1 as the API server needs of a kubelet. Headers are not read: streams come in a known order. */
export function acceptStreams(socket: Duplex, count: number): Promise<SpdyStream[]> {
  const streams = new Map<number, SpdyStream>();
  const word = (value: number) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const send = (first: number, flags: number, payload: Uint8Array) =>
    void socket.write(Buffer.concat([word(first), word((flags << 24) | payload.length), payload]));

  return new Promise((resolve) => {
    function accept(id: number): void {
      send(CONTROL + SYN_REPLY, 0, Buffer.concat([word(id), ...(streams.size === 0 ? [ZLIB_START] : []), NO_HEADERS]));
      streams.set(id, {
        input: new PassThrough(),
        write: (data) => send(id, 0, Buffer.from(data)),
        end: () => send(id, FIN, Buffer.of()),
      });
      if (streams.size === count) resolve([...streams.values()]);
    }

    let unread = Buffer.of();
    socket.on("data", (chunk: Buffer) => {
      unread = Buffer.concat([unread, chunk]);
      while (unread.length >= HEADER_BYTES && unread.length >= HEADER_BYTES + unread.readUIntBE(5, 3)) {
        const [first, flags, end] = [unread.readUInt32BE(0), unread[4], HEADER_BYTES + unread.readUIntBE(5, 3)];
        const payload = unread.subarray(HEADER_BYTES, end);
        unread = unread.subarray(end);
        if (first === CONTROL + SYN_STREAM) accept(payload.readUInt32BE(0));
        if (first === CONTROL + PING) send(first, 0, payload);
        const input = streams.get(first)?.input;
        if (input?.writable) input[flags === FIN ? "end" : "write"](payload);
      }
    });
  });
}
