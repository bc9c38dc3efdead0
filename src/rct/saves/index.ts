import type { Language, Plain, Wording } from "../../cells";
import { dateAt, type GameDate } from "../rules/calendar";
import { type GuestObjective, guestObjectiveOf, monthsPlayed } from "./objective";
import { NEWEST_VERSION } from "./park/container";
import { readSave } from "./read";
import type { Progress, SavedGame } from "./saved-game";
import { actionsTable, runningCampaigns } from "./tables/campaigns";
import { cleanName } from "./tables/names";
import { parksTable } from "./tables/parks";
import { ridesTable } from "./tables/rides";
import { Warnings } from "./tables/warnings";

export { checkFileSize } from "./limits";

/** Plain data, so that a worker can post it. */
export interface ImportedPark {
  name: string;
  /** One park, with its labels down the first column. */
  parks: Plain[][];
  /** A ride to a row, under a row of labels. For a park without rides, one blank cell. */
  rides: Plain[][];
  /** The campaigns that run on after the first has ended. Undefined if there are none. */
  actions: Plain[][] | undefined;
  date: GameDate;
  objective: GuestObjective | undefined;
  /** What was left out or approximated. */
  warnings: Wording[];
}

/** Turns a .sv6, .sc6 or .park file into the tables that RCT.FORECAST takes, in `language`. Throws a Failure. */
export function importSave(bytes: Uint8Array, language: Language, onProgress?: Progress): ImportedPark {
  const game = readSave(bytes, onProgress);
  const warnings = new Warnings();
  warnOfFile(game, warnings);
  const name = cleanName(game.parkName) || cleanName(game.scenarioName) || { en: "Park", ko: "공원" }[language];
  const rides = ridesTable(game, language, warnings);
  const runs = runningCampaigns(game, warnings);
  const parks = parksTable(game, { name, runs, hasRides: rides !== undefined }, language, warnings);
  onProgress?.(1);
  return {
    name,
    parks,
    rides: rides ?? [[""]],
    actions: actionsTable(runs, language),
    date: dateAt(monthsPlayed(game)),
    objective: guestObjectiveOf(game),
    warnings: warnings.all(),
  };
}

function warnOfFile({ checksumOk, source }: SavedGame, warnings: Warnings): void {
  if (!checksumOk) {
    warnings.add({
      en: "The file's checksum is wrong, so it may be damaged: compare the figures with the game's",
      ko: "파일의 체크섬이 맞지 않아 손상되었을 수 있습니다. 수치를 게임과 비교해 보세요",
    });
  }
  if (source.format === "park" && source.fileVersion > NEWEST_VERSION) {
    warnings.add({
      en: `The file is of version ${source.fileVersion}, and was read as version ${NEWEST_VERSION}: compare the figures with the game's`,
      ko: `파일 버전은 ${source.fileVersion}이지만 버전 ${NEWEST_VERSION}로 읽었습니다. 수치를 게임과 비교해 보세요`,
    });
  }
}
