export { ACTION_FIELDS, ACTIONS } from "./fields/actions";
export { CONFIDENCE, DEADLINE, HORIZON, MOST_OF_TYPE, PRICE_HORIZON, TARGET } from "./fields/arguments";
export { PARK_FIELDS, PARKS } from "./fields/parks";
export { RIDE_FIELDS, RIDES } from "./fields/rides";
