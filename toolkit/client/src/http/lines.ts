/** A stream's lines, without their line feeds. `unfinished` says what becomes of text after the last one. */
export async function* linesOf(bytes: AsyncIterable<Uint8Array>, unfinished: "keep" | "drop"): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let partial = "";
  for await (const chunk of bytes) {
    const lines = decoder.decode(chunk, { stream: true }).split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? "";
    yield* lines;
  }
  partial += decoder.decode();
  if (partial !== "" && unfinished === "keep") yield partial;
}
