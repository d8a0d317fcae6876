import { escapeText } from "./escape.js";
import { isTerminal } from "./style.js";

const QUIET_START_MS = 500;
const REDRAW_MS = 100;

/** One line of status on standard error, shown only on a terminal and only once a run has gone on for a while. */
export class Progress {
  private nextDraw = Date.now() + QUIET_START_MS;
  private isShown = false;

  update(describe: () => string): void {
    if (Date.now() < this.nextDraw || !isTerminal(process.stderr)) return;
    this.nextDraw = Date.now() + REDRAW_MS;
    this.isShown = true;
    process.stderr.write(`\r${escapeText(describe()).slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }

  /** Keeps the line up to date while `work` goes on. */
  async during<T>(describe: () => string, work: Promise<T>): Promise<T> {
    const timer = setInterval(() => this.update(describe), REDRAW_MS);
    try {
      return await work;
    } finally {
      clearInterval(timer);
      this.clear();
    }
  }

  /** Call before printing anything else. */
  clear(): void {
    if (this.isShown) process.stderr.write("\r\x1b[K");
    this.isShown = false;
  }
}
