import { admissionCodes } from "./admission.js";
import { clusterCodes } from "./cluster.js";
import { customResourceCodes } from "./custom-resources.js";
import { inputCodes } from "./input.js";
import { linkCodes } from "./links.js";
import { policyCodes } from "./policies.js";
import { preflightCodes } from "./preflight.js";
import { repositoryCodes } from "./repositories.js";
import { warningCodes } from "./warnings.js";
import { writeCodes } from "./writes.js";

export interface CodeExplanation {
  /** One line. */
  readonly summary: string;
  /** Why it matters, and what to do. */
  readonly details: string;
}

export type Explanations = Readonly<Record<string, CodeExplanation>>;

const TABLES: readonly Explanations[] = [
  writeCodes,
  inputCodes,
  warningCodes,
  customResourceCodes,
  clusterCodes,
  repositoryCodes,
  admissionCodes,
  policyCodes,
  preflightCodes,
  linkCodes,
];

/** Every code that an issue can have, in order. */
export function issueCodes(): string[] {
  return TABLES.flatMap((table) => Object.keys(table)).sort();
}

/** What a code such as `apply/repeated-key` means; undefined for any other text. */
export function explainCode(code: string): CodeExplanation | undefined {
  return TABLES.find((table) => Object.hasOwn(table, code))?.[code];
}
