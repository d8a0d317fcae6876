# Checked with the JSON Schema in schemas/.
apiVersion: shop.example.com/v1
kind: Sale
metadata:
  name: spring
spec:
  firstDay: 1
  lastDay: 7
