import { quote } from "@kubewright/core-utils";
import { serviceAt } from "./model/addresses.js";
import { lackOfPort } from "./model/backends.js";
import { type Context, issueAt, type Link } from "./model/context.js";
import { describe, type Target } from "./model/held.js";
import { containersOf, templateOf } from "./model/workloads.js";

const HOLDS_ADDRESS = /(?:^|_)(?:ADDR|ADDRESS|HOST|URL|URI|ENDPOINT|SERVER)$/i;
const ADDRESS = /^(?:[a-z][a-z\d+]*:\/\/)?([a-z\d.-]+):(\d{1,5})(?:\/|$)/;

/**
 * Variables that hold a Service's address, such as `cart:7070`. Only the program knows what it does with one, so an
 * absent Service counts only if another has nearly its name.
 */
export const addresses: Link = (context) =>
  function* (subject) {
    const spec = templateOf(subject, subject.written)?.at("spec");
    if (!spec || spec.at("hostAliases").isSet) return;
    for (const variable of containersOf(spec).flatMap((container) => container.at("env").items)) {
      const place = variable.at("value");
      const [, host, port] = ADDRESS.exec(place.text ?? "") ?? [];
      const target = host && HOLDS_ADDRESS.test(variable.at("name").text ?? "") && serviceAt(host, subject.namespace);
      const message = target && problemOf(context, target, Number(port));
      if (message) yield issueAt(place, "warning", "links/missing-target", message);
    }
  };

function problemOf(context: Context, target: Target, port: number): string | undefined {
  const service = context.seek(target);
  if (service === "unseen") return undefined;
  if (service !== "absent") {
    // The name of a headless Service leads straight to its Pods, on any port.
    return service.whole.at("spec", "clusterIP").mayBe("None") ? undefined : lackOfPort(service, port);
  }
  const guess = context.nearestTo(target);
  return guess && `there is no ${describe(target)} among these objects; did you mean ${quote(guess)}?`;
}
