image: registry.example.com/shop/worker:2.4.0
schedule: "0 3 * * *"
