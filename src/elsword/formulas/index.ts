export { COMPARE, CURVE, OPTIMIZE, WEIGHTS } from "./reports";
export { CROSSOVER } from "./crossover";
export { EXPLAIN } from "./explain";
export { FIT } from "./fit";
export { DISTRIBUTION, HITS, KILLPROB } from "./odds";
export { CLEARPROB, ROTATION } from "./rotation";
export { GAINS, POWER } from "./today/power";
export { SOCKETS } from "./today/sockets";
export { DAMAGE, MAXPROB, MODIF, POINTS, ROLLCDF, ROLLMEAN, SIGMA, STAT } from "./values";
