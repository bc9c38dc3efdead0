export type * from "./answer";
export type * from "./chart";
export type * from "./form";
export type * from "./game";
export type * from "./host";
export type * from "./section";
export type * from "./workbook";
