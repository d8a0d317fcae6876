schedule: "0 4 * * *"
