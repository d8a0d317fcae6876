packages:
  - packages/*
  - toolkit/*
  - internal/*
  - examples
