import { readFileSync } from "node:fs";
import { DIST, GAMES } from "../../../scripts/project";

export const MODELS = GAMES.map((game) => jest.requireActual(`../../../taskpane/games/${game}/model`).MODEL);

export const helpIn = (language) =>
  JSON.parse(readFileSync(`${DIST}/functions${language === "ko" ? ".ko" : ""}.json`, "utf8")).functions;
