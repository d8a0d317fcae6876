import seedrandom from "seedrandom";

/** The server's own choice of characters, which cannot spell words. */
const NAME_CHARACTERS = "bcdfghjklmnpqrstvwxz2456789";

/** The choices that a server makes at random, from a seed. */
export class Random {
  readonly #next: () => number;

  constructor(seed: string) {
    this.#next = seedrandom.alea(seed);
  }

  below(limit: number): number {
    return Math.floor(this.#next() * limit);
  }

  nameSuffix(): string {
    return Array.from({ length: 5 }, () => NAME_CHARACTERS[this.below(NAME_CHARACTERS.length)]).join("");
  }

  uid(): string {
    const hex = (digits: number) => (16 ** digits + this.below(16 ** digits)).toString(16).slice(1);
    return `${hex(4)}${hex(4)}-${hex(4)}-4${hex(3)}-a${hex(3)}-${hex(6)}${hex(6)}`;
  }
}
