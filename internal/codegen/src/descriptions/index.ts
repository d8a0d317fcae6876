import { emitGroup, type GroupFacts } from "@kubewright/emit";
import { loadCorrections } from "../corrections/corrections.js";
import { buildModel } from "../model.js";
import { readSnapshot } from "../snapshot.js";
import { type Descriptions, readDescriptions } from "./upstream.js";

export { descriptionsNotice } from "./upstream.js";

/** Gives a group package's `types.d.ts` with upstream's descriptions, or nothing for a folder that holds no group. */
export type DescribeTypes = (folder: string) => string | undefined;

export async function loadDescribedTypes(): Promise<DescribeTypes> {
  const groups = buildModel(readSnapshot(), await loadCorrections());
  return (folder) => {
    const group = groups.get(folder);
    // The module declares types alone, so its source is its own declaration file.
    return group && emitGroup(described(group, readDescriptions(folder)), { typesOnly: true }).get("types.ts");
  };
}

function described(group: GroupFacts, descriptions: Descriptions): GroupFacts {
  const describe = <Facts>(facts: Facts, key: string): Facts => ({ description: descriptions.get(key), ...facts });
  const types = group.types.map((type) => ({
    ...describe(type, type.name),
    fields: type.fields.map((field) => describe(field, `${type.name}.${field.name}`)),
  }));
  return { ...group, types };
}
