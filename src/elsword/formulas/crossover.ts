import {
  badInput,
  CellError,
  clip,
  type CustomField,
  type Figure,
  type Formula,
  nameKey,
  noAnswer,
  orThrow,
  parseNumber,
  type Plain,
  quote,
  valueFormula,
  Vocabulary,
  type Wording,
} from "../../cells";
import type { Build } from "../rules/build";
import { crossover, skillCurveOf } from "../rules/skill-curve";
import { buildsReader } from "./builds";

export const CROSSOVER: Formula = (builds, first, second) => {
  const roster = new Roster(buildsReader.read(builds).slots.filter((slot) => slot !== undefined));
  const choice = (label: Wording, position: number): CustomField<Build> => ({
    kind: "custom",
    label,
    read: (cell, subject) => roster.find(cell, position, subject),
  });
  const fields = [choice({ en: "first", ko: "첫째 빌드" }, 1), choice({ en: "second", ko: "둘째 빌드" }, 2)] as const;
  return valueFormula(fields, tieOf, "percent")(first, second);
};

/** The tooltip skill at which two builds deal the same. */
export function tieOf(one: Build, other: Build): Figure {
  const found = crossover(skillCurveOf(one), skillCurveOf(other));
  if (typeof found === "number") return found;
  const [winner, loser] = (found === "other" ? [other, one] : [one, other]).map(({ name }) => clip(name, 60));
  if (found === "equal") {
    return noAnswer({
      en: `${winner} and ${loser} are equal at every skill, so there is no crossover.`,
      ko: `${winner}, ${loser} 두 빌드는 모든 스킬 퍼뎀에서 데미지가 같아 교차점이 없습니다.`,
    });
  }
  return noAnswer({
    en: `${winner} always wins: it is the stronger at every skill, so the builds never cross.`,
    ko: `모든 스킬 퍼뎀에서 ${winner} 빌드가 더 강해 교차점이 없습니다.`,
  });
}

/** A table's builds, by position or by name. A bad one matters only if it is asked for. */
class Roster {
  /** Null marks a name that several builds share. The exact one comes first: "A" and "A+" have the same key. */
  private readonly byExactName = new Map<string, Build | null>();
  private readonly byKey = new Map<string, Build | null>();
  private readonly fault: CellError | undefined;
  private names: Vocabulary<string> | undefined;

  constructor(private readonly builds: readonly (Build | CellError)[]) {
    for (const build of builds) {
      if (build instanceof CellError) {
        this.fault ??= build;
        continue;
      }
      const key = nameKey(build.name);
      this.byExactName.set(build.name, this.byExactName.has(build.name) ? null : build);
      if (key !== "") this.byKey.set(key, this.byKey.has(key) ? null : build);
    }
  }

  /** A number is a position if there is one such, and text is a name if there is one such. */
  find(cell: Plain, usualPosition: number, subject: Wording): Build {
    const text = typeof cell === "string" ? cell.trim() : quote(cell);
    const number = parseNumber(text);
    const position = number === 0 ? usualPosition : number;
    const placed = position === undefined ? undefined : this.builds[position - 1];
    const exact = cell === 0 ? undefined : this.byExactName.get(text);
    if (placed && (typeof cell === "number" || exact === undefined)) return orThrow(placed);
    const named = exact === undefined && position === undefined ? this.byKey.get(nameKey(text)) : exact;
    if (named) return named;
    if (named === null) throw sharedName(text, subject);
    if (position !== undefined) throw noSuchPosition(position, this.builds.length, subject);
    throw this.fault ?? this.unknownName(text, subject);
  }

  private unknownName(text: string, subject: Wording): CellError {
    this.names ??= new Vocabulary(
      Array.from(this.byExactName.keys(), (name) => ({ value: name, name: { en: name, ko: name } })),
    );
    return this.names.refuse(text, {
      en: `${subject.en} is ${quote(text)}, but no build has that name.`,
      ko: `${subject.ko} 값 ${quote(text)}에 해당하는 빌드가 없습니다.`,
    });
  }
}

function sharedName(text: string, subject: Wording): CellError {
  return badInput({
    en: `${subject.en} is ${quote(text)}, which several builds are called. Give its position, or rename one.`,
    ko: `${subject.ko} 값 ${quote(text)}에 해당하는 빌드가 여러 개입니다. 순번으로 지정하거나 이름을 바꾸세요.`,
  });
}

function noSuchPosition(position: number, count: number, subject: Wording): CellError {
  if (count === 1) {
    return badInput({
      en: `${subject.en} is ${position}, but builds holds only one build. Select a table of two or more.`,
      ko: `${subject.ko} 값이 ${position}인데 표에 빌드가 하나뿐입니다. 빌드가 둘 이상인 표를 선택하세요.`,
    });
  }
  return badInput({
    en: `${subject.en} is ${position}, but the table has ${count} builds. Give a position from 1 to ${count}, or a name.`,
    ko: `${subject.ko} 값이 ${position}인데 표의 빌드는 ${count}개입니다. 1부터 ${count}까지의 순번이나 빌드 이름을 입력하세요.`,
  });
}
