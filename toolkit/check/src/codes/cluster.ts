import type { Explanations } from "./index.js";

/** What the client finds when it applies objects to a cluster. */
export const clusterCodes: Explanations = {
  "apply/taken-over": {
    summary: "The fields of an earlier manager have become this one's",
    details:
      "The object was deployed by kubectl's client-side apply, or by a manager named with `--take-over`. Fields that it set and that the manifest leaves out are removed, as they would have been by that tool.",
  },
  "apply/not-taken-over": {
    summary: "The manifest is only a part of the object, so the earlier manager keeps its fields",
    details:
      "Nothing that the manifest leaves out is removed. If it is meant as a part, make it a patch or pass `--no-take-over`. If it is meant to be whole, add what it lacks, or name the manager with `--take-over`.",
  },
  "apply/field-kept": {
    summary: "A field that the manifest leaves out stays, because another manager holds it",
    details:
      "Server-side apply removes a field only when its last owner drops it. `--take-over MANAGER` makes all of that manager's fields yours, and removes those that the manifest leaves out.",
  },
  "apply/being-deleted": {
    summary: "The object is being deleted",
    details:
      "The apply was stored, but the object goes as soon as its finalizers are done. Wait until it has gone, and apply again.",
  },
  "apply/status-ignored": {
    summary: "The server ignored the status in a patch",
    details:
      'This kind\'s status is written only through its subresource. Send the patch with `subresource: "status"`.',
  },
  "apply/patch-of-input": {
    summary: "An object is given both whole and as a patch",
    details:
      "Under one field manager each would undo the other on every apply. Put the patch's fields into the object, or apply the patch by itself under another field manager.",
  },
  "apply/set": {
    summary: "The object cannot be a member of this apply set",
    details:
      "It has the name of the Secret or ConfigMap that records the set, or carries the label of another set. Rename the set, or remove the label.",
  },
  "apply/set-changed": {
    summary: "The object moves from another apply set to this one",
    details:
      "From now on this set prunes it, and the other does not. If both still list it, it moves back and forth: remove it from one.",
  },
  "discovery/group-unavailable": {
    summary: "An API group does not answer, so its kinds are left out",
    details: "Most often the service behind an APIService is down. `kubectl get apiservices` shows which.",
  },
};
