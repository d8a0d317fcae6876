apiVersion: v1
kind: Service
metadata: { name: 24h-shop }
spec: { selector: { app: shop }, ports: [{ port: 80 }], trafficDistribution: PreferSameNode, externalIPs: [192.0.2.7] }
