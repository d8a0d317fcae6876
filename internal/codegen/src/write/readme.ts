import type { GroupFacts, KindFacts } from "@kubewright/emit";

function row({ kind, namespaced, releases: { since, until, replacement } }: KindFacts): string {
  const range = [since && `from 1.${since}`, until && `up to 1.${until}`].filter(Boolean).join(" ") || "all";
  return `| ${kind} | ${namespaced ? "namespace" : "cluster"} | ${range}${replacement ? `; then ${replacement}` : ""} |\n`;
}

export function groupReadme(folder: string, { apiVersion, kinds }: GroupFacts): string {
  const example = kinds[0]?.kind;
  return `# @kubewright/${folder}

Types, zod schemas and offline validation for the Kubernetes API \`${apiVersion}\`.

\`\`\`sh
npm install @kubewright/${folder} zod
\`\`\`

\`\`\`ts
import { ${example} } from "@kubewright/${folder}";

const { valid, issues } = ${example}.validate({ metadata: { name: "example" } });
\`\`\`

| Kind | Scope | Kubernetes releases |
| --- | --- | --- |
${kinds.map(row).join("")}
Each kind has \`create\`, \`validate\`, \`validateUpdate\`, \`patch\`, \`list\`, \`is\`, \`withDefaults\` and \`schema\`. Each type \`T\`
comes with \`TPatch\`, \`TSchema\` and \`TPatchSchema\`. The subpaths serve Kubewright's own packages alone.
`;
}
