export { ACTION_FIELDS, ACTIONS } from "./actions";
export { ARGUMENTS, CONFIDENCE, DEADLINE, HORIZON, MOST_OF_TYPE, PRICE_HORIZON, TARGET } from "./arguments";
export { PARK_FIELDS, PARKS, USUAL_MIN_RATING } from "./parks";
export { RIDE_FIELDS, RIDES } from "./rides";
