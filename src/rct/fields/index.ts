export { ACTION_FIELDS, ACTIONS } from "./actions";
export { CONFIDENCE, DEADLINE, HORIZON, MOST_OF_TYPE, PRICE_HORIZON, TARGET } from "./arguments";
export { PARK_FIELDS, PARKS } from "./parks";
export { RIDE_FIELDS, RIDES } from "./rides";
