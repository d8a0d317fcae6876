/** Every list in this group has a limit. From 1.35 on, the items of a list that is too long go unchecked. */
import { type Check, repeats } from "@kubewright/core-utils/rules";

export function limited<Item>(most: number, items: NoInfer<Check<readonly Item[]>>): Check<readonly Item[]> {
  return (list, at) => {
    if (list.length > most) {
      if (at.release <= 31) at.report("FieldValueTooLong", `must have at most ${most} items`);
      else at.tooMany(most);
      if (at.release >= 35) return;
    }
    items(list, at);
  };
}

/** No item repeats an earlier one's field. From 1.35 on, the server names the item and not the field. */
export function keyedBy<Item>(name: NoInfer<keyof Item & string>): Check<readonly Item[]> {
  return repeats<Item>(
    (item) => item[name] ?? "",
    (at) => (at.release >= 35 ? at.inside(name) : at.field(name)).duplicate(),
  );
}
