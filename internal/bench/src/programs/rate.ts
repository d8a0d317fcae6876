import { readInput } from "./input.js";

/** Prints how many of the input's objects `check` gets through in a second, after four seconds of warming up. */
export function printRate<T>(check: (object: T) => void): void {
  const objects: T[] = JSON.parse(readInput());
  const rate = (): number => {
    const start = performance.now();
    let done = 0;
    for (; performance.now() - start < 1000; done += objects.length) objects.forEach(check);
    return (done * 1000) / (performance.now() - start);
  };
  for (let second = 0; second < 4; second++) rate();
  console.log(rate());
}
