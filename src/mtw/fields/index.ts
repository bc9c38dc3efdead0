export * from "./arguments";
export { AMBIGUOUS_UNITS, type Measure, UNIT_NAMES } from "./choices";
export * from "./soldiers";
