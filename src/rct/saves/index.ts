import type { Language, Plain, Wording } from "../../cells";
import { dateAt, type GameDate } from "../rules/time";
import { NEWEST_VERSION } from "./park/container";
import { readSave } from "./read";
import { actionRecords, runningCampaigns } from "./records/campaigns";
import type { ActionRecord, ParkRecord, RideRecord } from "./records/meanings";
import { cleanName } from "./records/names";
import { type Goal, goalOf, type GuestObjective, guestObjectiveOf, monthsPlayed } from "./records/objective";
import { parkRecord } from "./records/parks";
import { rideRecords } from "./records/rides";
import { Warnings } from "./records/warnings";
import type { Progress, SavedGame } from "./saved-game";
import { actionsTable, parksTable, ridesTable } from "./tables";

export { checkFileSize } from "./limits";
export type { SavedRecord, SavedValue } from "./records/meanings";
export type { Goal, GoalKind } from "./records/objective";

interface Findings {
  name: string;
  date: GameDate;
  /** Undefined for an objective that does not count guests. */
  objective: GuestObjective | undefined;
  /** What was left out or approximated. */
  warnings: Wording[];
}

/** Plain data, so that a worker can post it. */
export interface ParkRecords extends Findings {
  park: ParkRecord;
  rides: RideRecord[];
  /** The campaigns that run on after the first has ended. */
  actions: ActionRecord[];
  /** The scenario's objective, whatever it counts. */
  goal: Goal | undefined;
}

export interface ImportedPark extends Findings {
  parks: Plain[][];
  rides: Plain[][];
  /** Undefined if there are none. */
  actions: Plain[][] | undefined;
}

/** Reads a .sv6, .sc6 or .park file. What has no name of its own is named in `language`. Throws a Failure. */
export function recordsOfSave(bytes: Uint8Array, language: Language, onProgress?: Progress): ParkRecords {
  const game = readSave(bytes, onProgress);
  const warnings = new Warnings();
  warnOfFile(game, warnings);
  const name = cleanName(game.parkName) || cleanName(game.scenarioName) || { en: "Park", ko: "공원" }[language];
  const { rides, table } = rideRecords(game, language, warnings);
  const runs = runningCampaigns(game, warnings);
  const park = parkRecord(game, { name, runs, rides: table }, warnings);
  onProgress?.(1);
  return {
    name,
    park,
    rides,
    actions: actionRecords(runs),
    date: dateAt(monthsPlayed(game)),
    objective: guestObjectiveOf(game),
    goal: goalOf(game),
    warnings: warnings.all(),
  };
}

/** The same as the tables that RCT.FORECAST takes, in `language`. */
export function importSave(bytes: Uint8Array, language: Language, onProgress?: Progress): ImportedPark {
  const { name, park, rides, actions, date, objective, warnings } = recordsOfSave(bytes, language, onProgress);
  return {
    name,
    parks: parksTable(park, language),
    rides: ridesTable(rides, language),
    actions: actionsTable(actions, language),
    date,
    objective,
    warnings,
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
