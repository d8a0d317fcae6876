import { explainCode, issueCodes } from "@kubewright/check";
import { nearest, quote } from "@kubewright/core-utils";
import { CommandError, type ExitCode, exitCodes } from "../exit.js";
import { print } from "../terminal/output.js";
import { styleFor } from "../terminal/style.js";

/** Says what a code means, or lists a family of codes such as `apply/`. */
export async function explainCodes(subject: string): Promise<ExitCode> {
  const style = styleFor(process.stdout);
  const heading = (code: string): string => `${style("bold", code)}: ${explainCode(code)?.summary}\n`;
  const explanation = explainCode(subject);
  const family = issueCodes().filter((code) => subject.endsWith("/") && code.startsWith(subject));
  if (!explanation && family.length === 0) {
    const guess = nearest(subject, issueCodes());
    const families = new Set(issueCodes().map((code) => code.slice(0, code.indexOf("/") + 1)));
    const advice = guess ? `did you mean ${quote(guess)}?` : `explain lists those of ${[...families].join(", ")}`;
    throw new CommandError(`no issue has the code ${quote(subject)}; ${advice}`);
  }
  await print(explanation ? `${heading(subject)}\n${explanation.details}\n` : family.map(heading).join(""));
  return exitCodes.ok;
}
