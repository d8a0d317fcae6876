/** What the group's other versions share with this one. */

export { volumeAttributesClassRules } from "../rules/volume-attributes-class.js";
