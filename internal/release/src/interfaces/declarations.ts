/** Reads what packages export from their built declarations. */
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import ts from "@typescript/typescript6";
import type { WorkspacePackage } from "../workspace.js";
import { type Line, ownerOf, referencedSection } from "./report.js";

/** Copies of core-utils read even the private members of each other's instances of these. */
const sharedClasses = ["Place", "Run"];

const internal = "./internal/";

/** Declaration files by section. Under `internal/`, only what the report lists is promised: a release imports it. */
function entryPoints({ folder, manifest }: WorkspacePackage, reported: readonly Line[]): Map<string, string[]> {
  const { [`${internal}*`]: internals, ...named } = manifest.exports ?? {};
  const kept = reported.filter(({ section }) => internals && section.startsWith(internal));
  const patterns = new Map([
    ...Object.entries(named).map(([section, { types }]) => [section, types] as const),
    ...kept.map(({ section }) => [section, `dist/${section.slice(internal.length)}.d.ts`] as const),
  ]);
  // tsc leaves the output of a deleted source behind.
  const hasSource = (file: string): boolean => existsSync(join(folder, file.replace(/dist(.*)\.d\.ts$/, "src$1.ts")));
  const matching = (pattern: string): string[] =>
    basename(pattern) === "*.d.ts" && existsSync(join(folder, dirname(pattern)))
      ? readdirSync(join(folder, dirname(pattern))).map((file) => join(dirname(pattern), file))
      : [pattern];
  return new Map(
    [...patterns].map(([section, pattern]) => [
      section,
      matching(pattern).flatMap((file) => (file.endsWith(".d.ts") && hasSource(file) ? join(folder, file) : [])),
    ]),
  );
}

const printer = ts.createPrinter({ removeComments: true });

function print(node: ts.Node): string {
  return printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/^(?:export |declare )+/, "")
    .replace(/(?:\b[a-z]|\btypes|import\("[^"]*"\))\.(?=[A-Z])/g, "")
    .replace(/\s+/g, " ")
    .replace(/;( \}|$)/g, "$1");
}

function textsOf(node: ts.Declaration, name: string): string[] {
  const text = ts.isVariableDeclaration(node) ? `const ${print(node)}` : print(node);
  const renamed = text.replace(/^((?:abstract )?\w+ )[\w$]+/, (_, keyword) => keyword + name);
  if (!ts.isInterfaceDeclaration(node) && !ts.isClassDeclaration(node)) return [renamed];
  const members = [...node.members].map(print);
  const body = members.length > 0 ? renamed.indexOf(` { ${members[0]}`) : renamed.lastIndexOf(" {");
  const shown = members.filter((member) => sharedClasses.includes(name) || !/^(?:private |#)/.test(member));
  return [renamed.slice(0, body), ...shown.map((member) => `  ${member}`)];
}

function linesOf(section: string, name: string, symbol: ts.Symbol, isValue: boolean): Line[] {
  return (symbol.declarations ?? []).flatMap((node) => {
    const [head = "", ...members] = ts.isSourceFile(node) ? [`namespace ${name}`] : textsOf(node, name);
    const prefix = !isValue && /^(?:abstract|class|const|function) /.test(head) ? "type-only " : "";
    return [prefix + head, ...members].map((text) => ({ section, owner: ownerOf(head), text }));
  });
}

/** Each package's exports, with the types of its own that they refer to. `reportedOf` gives its report's lines. */
export function readDeclarations(
  packages: readonly WorkspacePackage[],
  reportedOf: (source: WorkspacePackage) => readonly Line[],
): Map<WorkspacePackage, Line[]> {
  const entries = new Map(packages.map((each) => [each, entryPoints(each, reportedOf(each))]));
  const files = [...entries.values()].flatMap((sections) => [...sections.values()].flat());
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, types: [], noLib: true });
  const checker = program.getTypeChecker();
  const resolved = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  function exportsOf(file: string): { name: string; symbol: ts.Symbol; isValue: boolean }[] {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is missing: run \`pnpm build\` first`);
    const values = checker.getTypeOfSymbol(module);
    return checker
      .getExportsOfModule(module)
      .map((each) => ({ name: each.name, symbol: resolved(each), isValue: !!values.getProperty(each.name) }));
  }

  function referencedBy(exported: ReadonlySet<ts.Symbol>, folder: string): Set<ts.Symbol> {
    const seen = new Set(exported);
    const isOwn = (node: ts.Node): boolean =>
      ts.isSourceFile((ts.isVariableDeclaration(node) ? node.parent.parent : node).parent ?? node) &&
      !ts.isSourceFile(node) &&
      node
        .getSourceFile()
        .fileName.replaceAll("/", sep)
        .startsWith(join(folder, "dist", sep));
    const visit = (node: ts.Node): void => {
      const found = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
      if (found && resolved(found).declarations?.some(isOwn)) seen.add(resolved(found));
      node.forEachChild(visit);
    };
    // Iterating over a set also visits what is added on the way.
    for (const { declarations = [] } of seen) declarations.forEach(visit);
    return new Set([...seen].filter((symbol) => !exported.has(symbol)));
  }

  return new Map(
    [...entries].map(([source, sections]) => {
      const promised = new Set(reportedOf(source).map(({ section, owner }) => `${section} ${owner.split(" ")[1]}`));
      const exported = [...sections].flatMap(([section, paths]) =>
        paths
          .flatMap(exportsOf)
          .filter(({ name }) => !section.startsWith(internal) || promised.has(`${section} ${name}`))
          .map((each) => ({ section, ...each })),
      );
      const referenced = referencedBy(new Set(exported.map(({ symbol }) => symbol)), source.folder);
      const referencedNames = new Set([...referenced].map(({ name }) => name));
      // A type that is exported only now is still compared with its release.
      for (const { name, symbol } of exported)
        if (promised.has(`${referencedSection} ${name}`) && !referencedNames.has(name)) referenced.add(symbol);
      const lines = [
        ...exported.flatMap(({ section, name, symbol, isValue }) => linesOf(section, name, symbol, isValue)),
        ...[...referenced].flatMap((symbol) => linesOf(referencedSection, symbol.name, symbol, true)),
      ];
      return [source, lines];
    }),
  );
}
