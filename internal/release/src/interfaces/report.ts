/** The text of `interface.txt`: what a package offers now, marked where that differs from its last release. */

/** As released; added; added as a required member; gone; gone for something that a reviewer found compatible. */
export type Mark = " " | "+" | "!" | "-" | "~";

export interface Line {
  /** An entry point or a command. */
  readonly section: string;
  /** What the line declares or is a member of, such as `type Deployment`. */
  readonly owner: string;
  /** A member's text is indented. */
  readonly text: string;
}

export interface MarkedLine extends Line {
  readonly mark: Mark;
}

export interface Report {
  readonly isReleased: boolean;
  /** The digest of a command's bundle as it was released. */
  readonly bundle?: string | undefined;
  readonly lines: readonly MarkedLine[];
}

/** Holds the types that exports refer to, but that no entry point exports. */
export const referencedSection = "referenced only";

const declaration = /^(?:type-only |abstract )*(\S+) ?([\w$-]*)/;
const spaces: Readonly<Record<string, string>> = { const: "value", function: "value", interface: "type" };

export function ownerOf(head: string): string {
  const [, keyword = "", name] = declaration.exec(head) ?? [];
  return `${spaces[keyword] ?? keyword} ${name}`.trim();
}

export const isMember = ({ text }: Line): boolean => text.startsWith(" ");

// Generated declarations differ only by a type's name. Those that are alike are written once, with a list of names.
const slot = "…";
const fewestToFold = 4;

function templateOf({ mark, owner, text }: MarkedLine): { template: string; stem: string } {
  const stem = /^\S+ (\w+?)(?:Patch)?(?:Schema)?$/.exec(owner)?.[1];
  const general = stem ? text.replace(new RegExp(`\\b${stem}(?=(?:Patch)?(?:Schema)?\\b)`, "g"), slot) : text;
  return { template: `${mark} ${general}`, stem: stem ?? "" };
}

function printSection(lines: readonly MarkedLine[]): string[] {
  const withMembers = new Set(lines.filter(isMember).map(({ owner }) => owner));
  const alike = new Map<string, MarkedLine[]>();
  for (const line of lines.filter(({ owner }) => !withMembers.has(owner))) {
    const { template } = templateOf(line);
    alike.set(template, [...(alike.get(template) ?? []), line]);
  }
  const folds = [...alike].filter(([, group]) => group.length >= fewestToFold);
  const folded = new Set(folds.flatMap(([, group]) => group));
  return [
    ...lines.filter((line) => !folded.has(line)).map(({ mark, text }) => `${mark} ${text}`),
    ...folds.flatMap(([template, group]) => {
      const stems = group.map((line) => templateOf(line).stem).join(" ");
      return [template, ...(stems.match(/\S.{0,110}(?= |$)/g) ?? []).map((row) => `    ${slot} = ${row}`)];
    }),
  ];
}

export function printReport(name: string, { isReleased, bundle, lines }: Report): string {
  const sections = [...new Set(lines.map(({ section }) => section))].flatMap((section) => [
    `\n[${section}]`,
    ...printSection(lines.filter((line) => line.section === section)),
  ]);
  return [
    `# The interface of ${name}, written by \`pnpm interfaces --update\`.`,
    isReleased
      ? "# Since its last release: + added, ! added but required, - gone, ~ retyped compatibly."
      : "# Not yet released.",
    ...(bundle ? [`# Released bundle: ${bundle}`] : []),
    ...sections,
    "",
  ].join("\n");
}

export function parseReport(report: string): Report {
  const lines: MarkedLine[] = [];
  let [section, head, headMark] = ["", "", " " as Mark];
  for (const row of report.split("\n").filter((each) => each && !each.startsWith("#"))) {
    const [mark, text] = [row[0] as Mark, row.slice(2)];
    if (row.startsWith("[")) section = row.slice(1, -1);
    else if (text.startsWith(`  ${slot} = `)) {
      for (const stem of text.trim().split(" ").slice(2)) {
        const whole = head.replaceAll(slot, stem);
        lines.push({ section, owner: ownerOf(whole), text: whole, mark: headMark });
      }
    } else {
      if (!text.startsWith(" ")) [head, headMark] = [text, mark];
      if (!head.includes(slot)) lines.push({ section, owner: ownerOf(head), text, mark });
    }
  }
  return {
    isReleased: !/^# Not yet released/m.test(report),
    bundle: /^# Released bundle: (\w+)/m.exec(report)?.[1],
    lines,
  };
}
