export * from "./arguments";
export { AMBIGUOUS_UNITS, UNIT_NAMES } from "./choices";
export * from "./soldiers";
