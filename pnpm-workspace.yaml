packages:
  - apps/*
  - packages/*
  - e2e
  - tests
minimumReleaseAgeExclude:
  - zod@4.7.4
