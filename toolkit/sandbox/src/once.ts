/** Remembers what `load` gives. Each `import()` resolves its module again, which is too slow for every write. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () => {
    loaded ??= load();
    return loaded;
  };
}
