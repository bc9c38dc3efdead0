export { ADVICE } from "./advice";
export { FORECAST, GOALPROB } from "./forecast-reports";
export { BESTFEE, CAMPAIGNS, EXPLAIN, PARK } from "./park-reports";
export { PLAN } from "./plan";
export { RATING } from "./rating";
export { CAPACITY, FEELIMIT, PRICES, RIDES, RIDETYPES } from "./ride-reports";
export { ARRIVALS, BONUS, CAMPAIGNTHRESH, INTERVAL, MAXPRICE, RIDEVALUE, SPAWNTHRESH } from "./values";
