apiVersion: admissionregistration.k8s.io/v1alpha1
kind: ValidatingAdmissionPolicy
metadata: { name: lamp-limits.example.com }
spec:
  failurePolicy: Ignore
  paramKind: { apiVersion: v1, kind: ConfigMap }
  matchConstraints:
    matchPolicy: Exact
    namespaceSelector: { matchLabels: { example.com/tier: web } }
    resourceRules:
      - operations: [CREATE, DELETE]
        apiGroups: [shop.example.com]
        apiVersions: [v1]
        resources: [lamps, lamps/status]
        resourceNames: [desk, floor]
        scope: Namespaced
    excludeResourceRules:
      - { operations: ["*"], apiGroups: ["*"], apiVersions: ["*"], resources: [shelves] }
  matchConditions: [{ name: no-dry-run, expression: "!request.dryRun" }]
  variables:
    - { name: watts, expression: object.spec.watts }
    - { name: _limit2, expression: "60" }
  validations:
    - { expression: object.spec.watts <= 60, message: Too bright, reason: Forbidden }
    - { expression: has(object.spec.shade), messageExpression: "'Give ' + request.name + ' a shade'" }
  auditAnnotations:
    - { key: watts, valueExpression: string(object.spec.watts) }
    - { key: lamp.Name, valueExpression: request.name }
---
apiVersion: admissionregistration.k8s.io/v1alpha1
kind: ValidatingAdmissionPolicy
metadata: { name: shelf-audit }
spec:
  paramKind: { apiVersion: shop.example.com/v1alpha1, kind: ShelfLimit }
  matchConstraints:
    resourceRules: [{ operations: [UPDATE], apiGroups: [shop.example.com], apiVersions: [v1], resources: [shelves] }]
  auditAnnotations: [{ key: seen, valueExpression: "'yes'" }]
---
apiVersion: admissionregistration.k8s.io/v1alpha1
kind: ValidatingAdmissionPolicyBinding
metadata: { name: lamp-limits-web }
spec:
  policyName: lamp-limits.example.com
  validationActions: [Deny, Audit]
  paramRef: { name: limits, namespace: shop, parameterNotFoundAction: Allow }
  matchResources:
    objectSelector:
      matchExpressions: [{ key: example.com/checked, operator: Exists }]
    resourceRules: [{ operations: [CREATE], apiGroups: [shop.example.com], apiVersions: [v1], resources: [lamps] }]
---
apiVersion: admissionregistration.k8s.io/v1alpha1
kind: ValidatingAdmissionPolicyBinding
metadata: { name: shelf-audit }
spec:
  policyName: shelf-audit
  validationActions: [Warn]
  paramRef:
    selector: { matchLabels: { example.com/limits: shelves } }
    parameterNotFoundAction: Deny
