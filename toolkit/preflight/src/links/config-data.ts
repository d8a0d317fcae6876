import { quote } from "@kubewright/core-utils";
import { ROOT_CA } from "./model/built-in.js";
import { type Context, errorUnless, type Link } from "./model/context.js";
import { Cursor } from "./model/cursor.js";
import { dataNeedsOf, isMounted } from "./model/data-needs.js";
import { describe, type Held, type Target } from "./model/held.js";
import { allKeys } from "./model/makers.js";
import { templateOf, whyHarmless } from "./model/workloads.js";

interface Contents {
  readonly keys: readonly string[];
  /** The keys that a variable can be set from: a ConfigMap's `binaryData` serves volumes alone. */
  readonly text: ReadonlySet<string>;
  readonly binary: ReadonlySet<string>;
}

/** The ConfigMaps and Secrets that a Pod needs, and the keys in them. */
export const configData: Link = (context) => {
  const known = new Map<string, Contents | undefined>();
  const contentsOf = (target: Target) => {
    const key = `${target.type}/${target.namespace}/${target.name}`;
    if (!known.has(key)) known.set(key, readContents(context, target));
    return known.get(key);
  };
  return function* (subject) {
    const spec = templateOf(subject, subject.written)?.at("spec");
    if (!spec) return;
    for (const { type, name, keys, volume } of dataNeedsOf(spec)) {
      if (name.text === undefined) continue;
      const target = { type, namespace: subject.namespace, name: name.text };
      const excuse = () =>
        whyHarmless(subject) ?? (volume && !isMounted(spec, volume) ? "no container mounts the volume" : undefined);
      if (context.seek(target) === "absent") {
        yield context.unmetNeed(name, target, excuse());
        continue;
      }
      for (const key of keys) {
        const contents = key.text === undefined ? undefined : contentsOf(target);
        if (!key.text || !contents || contents.text.has(key.text)) continue;
        const isBinary = contents.binary.has(key.text);
        if (isBinary && volume) continue;
        const message = isBinary
          ? `${describe(target)} has ${quote(key.text)} in binaryData, and a variable is set from data alone`
          : `${describe(target)} has no key ${quote(key.text)}${context.offer(key.text, contents.keys)}`;
        const isBlank = contents.keys.length === 0;
        const mayBeFilled = isBlank && (!context.deploy.complete || context.products.suspect(target) !== undefined);
        const filler = mayBeFilled ? "it is empty, so something else may be meant to fill it" : undefined;
        yield errorUnless(excuse() ?? filler ?? context.unreadMaker(target), key, "links/missing-key", message);
      }
    }
  };
};

/** Undefined if not all keys are known. */
function readContents(context: Context, target: Target): Contents | undefined {
  const { inventory, products } = context;
  const held = inventory.find(target);
  const made = products.of(target).map(({ keys }) => keys);
  const isRootCA = target.type === "ConfigMap" && target.name === ROOT_CA;
  // Another manager may have put keys into an object that could not be read.
  if (inventory.wasUnread(target.type, target.namespace, target.name) && held?.isInput !== false) return undefined;
  if (!held && (inventory.mayHide(target) || (made.length === 0 && !isRootCA))) return undefined;
  const views = held ? viewsOf(context, held) : [];
  const keysIn = (field: string) => views.map((view) => view.at(field).keys);
  const text = allKeys(...keysIn("data"), ...keysIn("stringData"), ...made, isRootCA ? ["ca.crt"] : []);
  const binary = allKeys(...keysIn("binaryData"));
  return text && binary && { keys: [...text, ...binary], text: new Set(text), binary: new Set(binary) };
}

/** Where the outcome of an apply is not at hand, every earlier key may stay. */
function viewsOf({ inventory }: Context, held: Held): Cursor[] {
  const before = inventory.before(held)?.written ?? new Cursor(undefined);
  const isMerged = held.whole.value !== held.written.value && before.at("data").keys !== undefined;
  return isMerged ? [held.whole] : [held.written, before];
}
