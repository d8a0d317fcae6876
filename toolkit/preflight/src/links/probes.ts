import type { CheckIssue } from "@kubewright/check";
import { quote } from "@kubewright/core-utils";
import { errorUnless, issueAt, type Link } from "./model/context.js";
import type { Cursor } from "./model/cursor.js";
import { containersOf, templateOf, whyHarmless } from "./model/workloads.js";

const PROBES = ["startupProbe", "readinessProbe", "livenessProbe"];

function portsUsedBy(container: Cursor): Cursor[] {
  return [
    ...PROBES.flatMap((probe) => ["httpGet", "tcpSocket"].map((action) => container.at(probe, action, "port"))),
    ...["postStart", "preStop"].map((hook) => container.at("lifecycle", hook, "httpGet", "port")),
  ];
}

const portNamesOf = (container: Cursor): string[] =>
  container.at("ports").items.flatMap((port) => port.at("name").text ?? []);

/** A number works without being declared. It is suspect only where another probe asks the same on a declared port. */
function strayNumbers(container: Cursor, all: readonly Cursor[]): CheckIssue[] {
  const isDeclared = ({ value }: Cursor) =>
    all.some((one) => one.at("ports").mayHave((port) => port.at("containerPort").mayBe(value)));
  return ["httpGet", "tcpSocket", "grpc"].flatMap((action) => {
    const actions = PROBES.map((probe) => container.at(probe, action)).filter(
      (one) => one.at("port").number && !one.at("host").isSet,
    );
    return actions.flatMap((one) => {
      const port = one.at("port");
      const twin = actions.find(
        (other) => isDeclared(other.at("port")) && other.at("path").text === one.at("path").text,
      );
      if (!twin || isDeclared(port)) return [];
      const message = `port ${port.number} is not declared; did you mean ${twin.at("port").number}, as in its other probe?`;
      return issueAt(port, "warning", "links/undeclared-port", message);
    });
  });
}

/** The ports that probes and lifecycle hooks name. The kubelet looks for them in the same container alone. */
export const probes: Link = (context) =>
  function* (subject) {
    const containers = (view: Cursor) => {
      const spec = templateOf(subject, view)?.at("spec");
      return spec ? containersOf(spec) : [];
    };
    const written = containers(subject.written);
    if (written.length === 0) return;
    const all = containers(subject.whole);
    for (const container of written) {
      yield* strayNumbers(container, all);
      for (const port of portsUsedBy(container)) {
        const name = port.text;
        // Digits are no name: the server refuses them.
        if (name === undefined || !/[a-z]/.test(name)) continue;
        const declares = (one: Cursor) => one.at("ports").mayHave((declared) => declared.at("name").mayBe(name));
        if (declares(container)) continue;
        const other = all.find(declares)?.at("name").text;
        if (other !== undefined && other === container.at("name").text) continue;
        const hint = other ? `; container ${quote(other)} has one` : context.offer(name, portNamesOf(container));
        const message = `this container has no port named ${quote(name)}${hint}`;
        yield errorUnless(whyHarmless(subject), port, "links/port-name", message);
      }
    }
  };
