import fc from "fast-check";

// Seeded, so that a failure repeats.
fc.configureGlobal({ seed: 20161225 });
