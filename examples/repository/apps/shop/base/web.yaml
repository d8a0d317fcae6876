# The kustomization beside this file adds the selector and the labels.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  template:
    spec:
      containers:
        - name: web
          image: registry.example.com/shop/web:2.4.0
          ports:
            - containerPort: 8080
          env:
            - name: DEBUG
              value: "true"
          envFrom:
            - configMapRef: { name: settings }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: web
spec:
  rules:
    # Flux fills this in for each cluster.
    - host: shop.${DOMAIN}
