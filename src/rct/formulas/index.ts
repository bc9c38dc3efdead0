export { ADVICE } from "./advice";
export { FORECAST, GOALPROB } from "./forecasts";
export { BESTFEE, CAMPAIGNS, EXPLAIN, PARK } from "./park-reports";
export { CAPACITY, FEELIMIT, RIDES, RIDETYPES } from "./ride-reports";
export { ARRIVALS, BONUS, CAMPAIGNTHRESH, INTERVAL, MAXPRICE, RIDEVALUE, SPAWNTHRESH } from "./values";
