import type { Language, Plain, Wording } from "../../cells";
import { ACTION_FIELDS, PARK_FIELDS, RIDE_FIELDS } from "../fields";
import { RIDE_READER } from "../formulas/rides-table";
import { dateAt, type GameDate } from "../rules/time";
import { checkFileSize } from "./errors";
import { NEWEST_VERSION, startsLikePark } from "./park/container";
import { readPark } from "./park/read";
import { type Goal, goalOf, type GuestObjective, guestObjectiveOf, monthsPlayed } from "./records/objective";
import { parkRecords } from "./records/parks";
import { type ActionRecord, cleanName, type ParkRecord, type RideRecord, tableOf } from "./records/record";
import { rideRecords } from "./records/rides";
import { Warnings } from "./records/warnings";
import type { Progress, SavedGame } from "./saved-game";
import { readSv6 } from "./sv6/read";

export { checkFileSize };
export type { Goal, GoalKind } from "./records/objective";
export type { SavedRecord, SavedValue } from "./records/record";

/** Plain data, so that a worker can post it. */
export interface ParkRecords {
  name: string;
  park: ParkRecord;
  rides: RideRecord[];
  /** The campaigns that run on after the first has ended. */
  actions: ActionRecord[];
  date: GameDate;
  /** The scenario's objective, whatever it counts; and the same as a target, if it counts guests. */
  goal: Goal | undefined;
  objective: GuestObjective | undefined;
  /** What was left out or approximated. */
  warnings: Wording[];
}

interface ImportedPark extends Pick<ParkRecords, "name" | "date" | "objective" | "warnings"> {
  parks: Plain[][];
  rides: Plain[][];
  actions: Plain[][] | undefined;
}

/** Reads a .sv6, .sc6 or .park file, told apart by content. Throws a Failure. */
export function readSave(bytes: Uint8Array, onProgress: Progress = () => {}): SavedGame {
  checkFileSize(bytes.length);
  return startsLikePark(bytes) ? readPark(bytes, onProgress) : readSv6(bytes, onProgress);
}

/** The same as records. What has no name of its own is named in `language`. */
export function recordsOfSave(bytes: Uint8Array, language: Language, onProgress?: Progress): ParkRecords {
  const game = readSave(bytes, onProgress);
  const warnings = warningsOfFile(game);
  const name = cleanName(game.parkName) || cleanName(game.scenarioName) || { en: "Park", ko: "공원" }[language];
  const [rides, lineup] = rideRecords(game, language, warnings);
  const [park, actions] = parkRecords(game, lineup, warnings);
  onProgress?.(1);
  const [date, goal, objective] = [dateAt(monthsPlayed(game)), goalOf(game), guestObjectiveOf(game)];
  return { name, park: { name, ...park }, rides, actions, date, goal, objective, warnings: warnings.all() };
}

/** The same as the tables that RCT.FORECAST takes. For a park without rides, their table is one blank cell. */
export function importSave(bytes: Uint8Array, language: Language, onProgress?: Progress): ImportedPark {
  const { name, park, rides, actions, date, objective, warnings } = recordsOfSave(bytes, language, onProgress);
  const [labels, values] = tableOf(PARK_FIELDS, [park], language)!;
  const parks = labels!.map((label, index) => [label, values![index]!]);
  // An early column of rides named "Name" and "Type" could be taken for the labels, and turn the table over.
  const namesMayLead = !rides.some((ride) => RIDE_READER.likeness(ride.name) > 0);
  const ordered = namesMayLead ? rides : rides.map(({ name, ...figures }) => ({ ...figures, name }));
  const ridesTable = tableOf(RIDE_FIELDS, ordered, language) ?? [[""]];
  return {
    name,
    parks,
    rides: ridesTable,
    actions: tableOf(ACTION_FIELDS, actions, language),
    date,
    objective,
    warnings,
  };
}

function warningsOfFile({ checksumOk, source, flags, pathTiles, entities }: SavedGame): Warnings {
  const warnings = new Warnings();
  const version = source.format === "park" ? source.fileVersion : 0;
  warnings.addIf(!checksumOk, {
    en: "The file's checksum is wrong, so it may be damaged: compare the figures with the game's",
    ko: "파일의 체크섬이 맞지 않아 손상되었을 수 있습니다. 수치를 게임과 비교해 보세요",
  });
  warnings.addIf(version > NEWEST_VERSION, {
    en: `The file is of version ${version}, and was read as version ${NEWEST_VERSION}: compare the figures with the game's`,
    ko: `파일 버전은 ${version}이지만 버전 ${NEWEST_VERSION}로 읽었습니다. 수치를 게임과 비교해 보세요`,
  });
  warnings.addIf(!flags.parkOpen, {
    en: "The park is closed, and the figures are for when it is open",
    ko: "공원이 닫혀 있습니다. 수치는 공원을 열었을 때 기준입니다",
  });
  warnings.addIf(pathTiles === undefined, {
    en: "The map could not be read, so a plan does not check the paths",
    ko: "지도를 읽지 못해 계획에서 보도는 확인하지 않습니다",
  });
  warnings.addIf(!entities, {
    en: "The guests and staff could not be read, so the stay is a usual park's and the forecast is rough",
    ko: "손님과 직원 정보를 읽지 못해 보통 공원의 체류 기간을 씁니다. 예측이 많이 빗나갈 수 있습니다",
  });
  return warnings;
}
