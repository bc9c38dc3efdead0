export { readDelimited } from "./delimited";
export { checkBytes, FILE_LIMITS } from "./limits";
