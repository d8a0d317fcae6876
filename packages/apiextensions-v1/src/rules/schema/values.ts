/** Checks a default against its schema. It reports only what the server is sure to refuse. */
import type { Place } from "@kubewright/core-utils/rules";
import {
  enumFinding,
  type Finding,
  formatFinding,
  isMap,
  numberFindings,
  type Problem,
  textFinding,
  typeFinding,
} from "./scalars.js";
import { type Schema, single } from "./walk.js";

interface Verdict {
  readonly problems: [Place, Problem][];
  unsure: boolean;
}

function record(verdict: Verdict, at: Place, ...findings: Finding[]): void {
  for (const finding of findings) {
    if (finding === "unsure") verdict.unsure = true;
    else if (finding) verdict.problems.push([at, finding]);
  }
}

function sizeFinding(size: number, keyword: "Items" | "Properties", schema: Schema): Finding {
  if (size < (schema[`min${keyword}`] ?? 0)) return ["FieldValueInvalid", `must be no smaller than min${keyword}`];
  if (size > (schema[`max${keyword}`] ?? Infinity))
    return ["FieldValueTooMany", `must be no larger than max${keyword}`];
  return undefined;
}

class ValueCheck {
  private readonly top: Place;

  constructor(top: Place) {
    this.top = top;
  }

  check(schema: Schema, value: unknown, at: Place, verdict: Verdict = { problems: [], unsure: false }): Verdict {
    record(verdict, at, typeFinding(schema, value), enumFinding(schema, value));
    if (value === null) return verdict;
    this.junctors(schema, value, at, verdict);
    if (typeof value === "string")
      record(verdict, at, textFinding(schema, value, at.release), formatFinding(schema, value));
    else if (Array.isArray(value)) this.list(schema, value, at, verdict);
    else if (isMap(value)) this.object(schema, value, at, verdict);
    else if (typeof value !== "boolean") record(verdict, at, ...numberFindings(schema, Number(value)));
    return verdict;
  }

  private list(schema: Schema, list: readonly unknown[], at: Place, verdict: Verdict): void {
    record(verdict, at, sizeFinding(list.length, "Items", schema));
    const items = single(schema.items);
    // The server writes `default.[0]`.
    const holder = at === this.top ? at.called((field) => `${field}.`) : at;
    if (items) for (const [index, item] of list.entries()) this.check(items, item, holder.index(index), verdict);
  }

  private object(schema: Schema, object: Record<string, unknown>, at: Place, verdict: Verdict): void {
    const names = Object.keys(object);
    const wrongSize = sizeFinding(names.length, "Properties", schema);
    record(verdict, at, wrongSize);
    if (wrongSize) return;
    for (const name of names) {
      const member = schema.properties?.[name] ?? schema.additionalProperties;
      if (typeof member === "object") this.check(member, object[name], at.field(name), verdict);
    }
    for (const name of schema.required ?? []) {
      if (!(name in object)) record(verdict, at.field(name), ["FieldValueRequired", "is required by the schema"]);
    }
  }

  private junctors(
    { allOf = [], anyOf = [], oneOf = [], not }: Schema,
    value: unknown,
    at: Place,
    verdict: Verdict,
  ): void {
    const refuse = (message: string): void =>
      record(verdict, at.called(this.top.serverField()), ["FieldValueInvalid", message]);
    const attempt = (parts: readonly Schema[]) => {
      const verdicts = parts.map((part) => this.check(part, value, at));
      const passing = verdicts.filter(({ problems }) => problems.length === 0);
      verdict.unsure ||= passing.some(({ unsure }) => unsure);
      return { verdicts, mayPass: passing.length, surelyPass: passing.filter(({ unsure }) => !unsure).length };
    };
    const refuseAll = (message: string, explaining: readonly Verdict[]): void => {
      refuse(message);
      for (const { problems } of explaining) for (const problem of problems) verdict.problems.push(problem);
    };

    const [every, some, one] = [attempt(allOf), attempt(anyOf), attempt(oneOf)];
    if (every.mayPass < allOf.length) refuseAll("must fit every part of allOf", every.verdicts);
    if (anyOf.length > 0 && some.mayPass === 0) refuseAll("must fit a part of anyOf", some.verdicts.slice(0, 1));
    if (oneOf.length > 0 && one.mayPass === 0) refuseAll("must fit a part of oneOf", one.verdicts.slice(0, 1));
    if (one.surelyPass > 1) refuse("must fit only one part of oneOf");
    if (not && attempt([not]).surelyPass > 0) refuse('must not fit the schema under "not"');
  }
}

export function checkValue(schema: Schema, value: unknown, at: Place): void {
  for (const [place, [reason, message]] of new ValueCheck(at).check(schema, value, at).problems)
    place.report(reason, message);
}
