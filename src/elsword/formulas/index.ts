export { COMPARE, CURVE, OPTIMIZE, ROTATION, WEIGHTS } from "./reports";
export { CROSSOVER } from "./crossover";
export { EXPLAIN } from "./explain";
export { FIT } from "./fit";
export { CLEARPROB, DISTRIBUTION, HITS, KILLPROB } from "./odds";
export { GAINS, POWER } from "./today/power";
export { SOCKETS } from "./today/sockets";
export { DAMAGE, MAXPROB, MODIF, POINTS, ROLLCDF, ROLLMEAN, SIGMA, STAT } from "./values";
