import type { Row } from "../row.js";
import { applyToCluster } from "./apply.js";
import { browserBundle } from "./bundle.js";
import { cliAtScale, cliOnMany, cliOnOne } from "./cli.js";
import { importAndValidate, warmValidation } from "./library.js";

export const rows: ReadonlyMap<string, Row> = new Map([
  ["cli-many", cliOnMany],
  ["cli-scale", cliAtScale],
  ["cli-one", cliOnOne],
  ["import", importAndValidate],
  ["warm", warmValidation],
  ["bundle", browserBundle],
  ["apply", applyToCluster],
]);
