import { errorUnless, type Link } from "./model/context.js";
import { imageProblem } from "./model/image-reference.js";
import { containersOf, templateOf, WORKLOADS, whyHarmless } from "./model/workloads.js";

/** The images of containers and of image volumes. A custom kind may give its own meaning to the field. */
export const images: Link = () =>
  function* (subject) {
    const spec = WORKLOADS.has(subject.type) ? templateOf(subject, subject.written)?.at("spec") : undefined;
    if (!spec) return;
    const references = [
      ...containersOf(spec).map((container) => container.at("image")),
      ...spec.at("volumes").items.map((volume) => volume.at("image", "reference")),
    ];
    for (const reference of references) {
      const { text } = reference;
      // The server itself refuses a Pod for space around its image.
      const problem = text === undefined || text !== text.trim() ? undefined : imageProblem(text);
      if (!problem) continue;
      const message = `is no image reference: ${problem}`;
      yield errorUnless(whyHarmless(subject), reference, "links/image", message, "FieldValueInvalid");
    }
  };
