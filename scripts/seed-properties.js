import * as fc from "fast-check";

// The same cases on every run, so that a failure always reproduces. Set SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2027) });
