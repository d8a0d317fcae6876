import { build, type Plugin } from "rolldown";
import { parseAst } from "rolldown/parseAst";

/** The file in `dist` that holds the code of all modules. */
export const JOINED_FILE = "joined.js";

/** A bundler can tell that these do nothing, and an anonymous one takes its variable's name only if it stands bare. */
const INERT = ["Literal", "ArrowFunctionExpression", "FunctionExpression", "ClassExpression"];

function withPureDeclarations(code: string): string {
  const values = parseAst(code)
    .body.flatMap((statement) => (statement.type === "VariableDeclaration" ? statement.declarations : []))
    .flatMap(({ init }) => (init && !INERT.includes(init.type) ? init : []));
  const marked = values.map(
    ({ start, end }, index) =>
      `${code.slice(values[index - 1]?.end ?? 0, start)}/* @__PURE__ */ (() => (${code.slice(start, end)}))()`,
  );
  return marked.join("") + code.slice(values.at(-1)?.end ?? 0);
}

/** `sideEffects: false` lets a bundler drop only whole files. Within one, each declaration has to say the same. */
const pureDeclarations: Plugin = {
  name: "pure-declarations",
  generateBundle(_, files) {
    const joined = files[JOINED_FILE];
    if (joined?.type !== "chunk") this.error(`there is no ${JOINED_FILE}`);
    joined.code = withPureDeclarations(joined.code);
  },
};

/**
 * Writes a package's modules to `dist` as one file, since Node takes longer to find a small module than to run it.
 * Each module keeps its path, from which it exports its part of that file.
 */
export async function writeJoinedModules(folder: string, modules: readonly string[], dist: string): Promise<void> {
  await build({
    cwd: folder,
    input: Object.fromEntries(modules.map((module) => [module, `dist/${module}.js`])),
    platform: "neutral",
    external: /^(?:@kubewright\/|zod(?:\/|$))/,
    preserveEntrySignatures: "strict",
    plugins: [pureDeclarations],
    output: {
      dir: dist,
      chunkFileNames: JOINED_FILE,
      codeSplitting: { groups: [{ name: "joined" }] },
      minifyInternalExports: false,
      comments: { jsdoc: false },
    },
  });
}
