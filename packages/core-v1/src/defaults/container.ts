import type { Draft } from "@kubewright/core-utils/rules";
import type { EphemeralContainer, HTTPGetAction, Probe } from "../generated/types.js";
import { defaultPullPolicy } from "./image.js";
import { defaultResourceList } from "./resource-list.js";

function defaultHttpGet(request: Draft<HTTPGetAction> | undefined): void {
  if (!request) return;
  request.path ??= "/";
  request.scheme ??= "HTTP";
}

function defaultProbe(probe: Draft<Probe> | undefined): void {
  if (!probe) return;
  probe.timeoutSeconds ??= 1;
  probe.periodSeconds ??= 10;
  probe.successThreshold ??= 1;
  probe.failureThreshold ??= 3;
  defaultHttpGet(probe.httpGet);
  if (probe.grpc) probe.grpc.service ??= "";
}

export function defaultContainer(container: Draft<EphemeralContainer>): void {
  container.terminationMessagePath ??= "/dev/termination-log";
  container.terminationMessagePolicy ??= "File";
  for (const port of container.ports ?? []) port.protocol ??= "TCP";
  for (const { valueFrom } of container.env ?? []) {
    if (valueFrom?.fieldRef) valueFrom.fieldRef.apiVersion ??= "v1";
    if (valueFrom?.fileKeyRef) valueFrom.fileKeyRef.optional ??= false;
  }
  defaultResourceList(container.resources?.limits);
  defaultResourceList(container.resources?.requests);
  defaultProbe(container.livenessProbe);
  defaultProbe(container.readinessProbe);
  defaultProbe(container.startupProbe);
  defaultHttpGet(container.lifecycle?.postStart?.httpGet);
  defaultHttpGet(container.lifecycle?.preStop?.httpGet);
  container.imagePullPolicy ??= defaultPullPolicy(container.image);
}
