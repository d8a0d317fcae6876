/** Why a pattern is not RE2. */
export class PatternFault extends Error {}

/** A cursor over a pattern's text. */
export class Reader {
  private position = 0;
  private readonly text: string;
  private readonly lastNamedClassEnd: number;
  /** The minor release that judges. */
  readonly release: number;

  constructor(text: string, release: number) {
    this.text = text;
    this.release = release;
    this.lastNamedClassEnd = text.lastIndexOf(":]");
  }

  get done(): boolean {
    return this.position >= this.text.length;
  }

  /** Whether `:]` is still to come. Searching for it at every `[:` would take quadratic time. */
  get mayHoldNamedClass(): boolean {
    return this.lastNamedClassEnd >= this.position + 2;
  }

  /** Moves past what a sticky expression matches here. */
  take(expression: RegExp): RegExpExecArray | undefined {
    expression.lastIndex = this.position;
    const match = expression.exec(this.text) ?? undefined;
    this.position += match?.[0].length ?? 0;
    return match;
  }

  /** Moves past one character, and gives its code point. */
  next(): number {
    const code = this.text.codePointAt(this.position) ?? 0;
    this.position += code > 0xffff ? 2 : 1;
    return code;
  }
}
