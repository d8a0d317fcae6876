const DEFAULT_CONCURRENCY = 16;

/** Maps items in order, with at most `concurrency` calls under way. */
export async function mapLimited<T, Result>(
  items: readonly T[],
  { concurrency = DEFAULT_CONCURRENCY }: { readonly concurrency?: number | undefined },
  call: (item: T, index: number) => Promise<Result>,
): Promise<Result[]> {
  if (!(concurrency >= 1)) throw new RangeError(`concurrency must be 1 or more, not ${concurrency}.`);
  const results: Result[] = [];
  const queue = items.entries();
  const work = async () => {
    for (const [index, item] of queue) results[index] = await call(item, index);
  };
  await Promise.all(Array.from({ length: Math.min(concurrency, items.length) }, work));
  return results;
}
