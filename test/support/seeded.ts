/** fast-check options that make each run the same. */
export const SEEDED = { seed: 20261225, numRuns: 300 }
