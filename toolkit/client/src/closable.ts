/**
 * Gives a generator a `return` that works at any time. A generator's own waits for a pending `next`, which on a quiet
 * stream never ends, and keeps the connection and so the process alive.
 */
export function closable<T>(
  signal: AbortSignal | undefined,
  start: (signal: AbortSignal) => AsyncGenerator<T>,
): AsyncGenerator<T> {
  const closing = new AbortController();
  const generator = (async function* () {
    try {
      yield* start(signal ? AbortSignal.any([signal, closing.signal]) : closing.signal);
    } catch (error) {
      if (!closing.signal.aborted) throw error;
    }
  })();
  const close = generator.return.bind(generator);
  generator.return = (value) => {
    closing.abort();
    return close(value);
  };
  return generator;
}
