import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Writes the licence of each other project whose code is in the bundle. */
export const notices = {
  name: "notices",
  generateBundle() {
    const folders = [...this.getModuleIds()].flatMap(
      (id) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? [],
    );
    if (folders.length === 0) return;
    const texts = [...new Set(folders)].sort().map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
      return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(folder, file), "utf8"))].join(
        "\n\n",
      );
    });
    this.emitFile({ type: "asset", fileName: "THIRD-PARTY-NOTICES", source: texts.join("\n\n---\n\n") });
  },
};
