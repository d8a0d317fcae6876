import { serviceAt } from "./model/addresses.js";
import { backendIssues } from "./model/backends.js";
import type { Link } from "./model/context.js";

const istio = (kind: string): string => `${kind}.networking.istio.io`;

/** The Services that Istio's routes send to. Any other host is the mesh's to find. */
export const virtualServices: Link = (context) =>
  function* ({ type, namespace, written }) {
    if (type !== istio("VirtualService")) return;
    const routes = ["http", "tls", "tcp"].flatMap((protocol) => written.at("spec", protocol).items);
    for (const destination of routes.flatMap((route) => route.at("route").items.map((one) => one.at("destination")))) {
      const host = destination.at("host");
      const target = serviceAt(host.text ?? "", namespace);
      const entries = target ? context.inventory.ofType(istio("ServiceEntry")) : [];
      if (!target || entries.some((entry) => entry.written.at("spec", "hosts").mayHave((one) => one.mayBe(host.value))))
        continue;
      yield* backendIssues(context, target, host, destination.at("port", "number"));
    }
  };
