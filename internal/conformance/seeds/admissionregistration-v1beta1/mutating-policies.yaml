apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: { name: lamp-defaults }
spec:
  reinvocationPolicy: IfNeeded
  paramKind: { apiVersion: v1, kind: ConfigMap }
  matchConstraints:
    resourceRules:
      [{ operations: [CREATE, UPDATE], apiGroups: [shop.example.com], apiVersions: [v1], resources: [lamps] }]
    excludeResourceRules: [{ operations: [DELETE], apiGroups: ["*"], apiVersions: ["*"], resources: [shelves] }]
  matchConditions: [{ name: no-dry-run, expression: "!request.dryRun" }]
  variables: [{ name: watts, expression: "40" }]
  mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: { expression: "Object{spec: Object.spec{watts: 40}}" }
    - patchType: JSONPatch
      jsonPatch: { expression: "[JSONPatch{op: 'add', path: '/spec/shade', value: 'linen'}]" }
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: { name: lamp-defaults }
spec:
  policyName: lamp-defaults
  paramRef: { name: defaults, parameterNotFoundAction: Allow }
  matchResources:
    resourceRules: [{ operations: ["*"], apiGroups: [shop.example.com], apiVersions: [v1], resources: [lamps] }]
