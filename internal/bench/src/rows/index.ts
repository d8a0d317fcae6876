import type { Row } from "../row.js";
import { applyToCluster } from "./apply.js";
import { browserBundle } from "./bundle.js";
import { cliAgainstFirstRelease, cliAtScale, cliOnList, cliOnMany, cliOnOne, cliWithDefinitions } from "./cli.js";
import { controllerAtScale } from "./controller.js";
import { installSize } from "./install.js";
import { importAndValidate, warmValidation } from "./library.js";
import { preflightAgainstValidate, preflightAtScale } from "./preflight.js";
import { pulumiProgram, pulumiTypeCheck } from "./pulumi.js";
import { sandboxAgainstServer, sandboxAtScale } from "./sandbox.js";
import { typeCheck } from "./types.js";

export const rows: ReadonlyMap<string, Row> = new Map([
  ["cli-many", cliOnMany],
  ["cli-scale", cliAtScale],
  ["cli-one", cliOnOne],
  ["cli-released", cliAgainstFirstRelease],
  ["cli-list", cliOnList],
  ["cli-crds", cliWithDefinitions],
  ["import", importAndValidate],
  ["warm", warmValidation],
  ["bundle", browserBundle],
  ["install", installSize],
  ["types", typeCheck],
  ["pulumi", pulumiProgram],
  ["pulumi-types", pulumiTypeCheck],
  ["apply", applyToCluster],
  ["preflight", preflightAgainstValidate],
  ["preflight-scale", preflightAtScale],
  ["controller", controllerAtScale],
  ["sandbox", sandboxAgainstServer],
  ["sandbox-scale", sandboxAtScale],
]);
