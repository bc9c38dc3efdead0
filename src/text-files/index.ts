export { readDelimited } from "./delimited";
export { checkBytes, checkCells, FILE_LIMITS } from "./limits";
