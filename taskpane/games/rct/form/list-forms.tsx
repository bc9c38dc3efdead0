import { Button } from "@fluentui/react-components";
import { DismissRegular } from "@fluentui/react-icons/svg/dismiss";
import type { ReactElement } from "react";
import type { FormField } from "../../../contract";
import { SearchList } from "../../../forms/choosers";
import { FieldRows, type RecordProps } from "../../../forms/field-row";
import { Fold, summaryOf } from "../../../forms/fold";
import { cellOf } from "../../../forms/typed";
import { useLanguage } from "../../../language";
import { type Changes, LONGEST_LIST, textsOf } from "../../../state/inputs";
import { PARK } from "../fields";

/** One box of a list. */
const singly = ({ key, field }: FormField): FormField => ({ key, field: { ...field, list: undefined } });
const [AWARD, AWARD_MONTHS] = [singly(PARK.award), singly(PARK.awardMonths)];
const COUNTED = [PARK.goodAwards, PARK.badAwards];

/** Each award with its months, so that the two lists stay paired. */
export function AwardsFold({ record, onChange }: RecordProps): ReactElement {
  const { say } = useLanguage();
  const months = textsOf(record, AWARD_MONTHS.key);
  const held = textsOf(record, AWARD.key).map((award, place) => ({ award, awardMonths: months[place] ?? "" }));
  const rows = [...held, { award: "", awardMonths: "" }].slice(0, LONGEST_LIST);
  function change(place: number, changes: Changes): void {
    const kept = rows
      .map((row, other) => (other === place ? { ...row, ...changes } : row))
      .filter(({ award }) => award);
    const [award, awardMonths] = [kept.map((row) => row.award), kept.map((row) => row.awardMonths)];
    onChange({ award, awardMonths: awardMonths.some(Boolean) ? awardMonths : undefined });
  }
  // On the closed fold, the awards' names need no label, and their months are no setting of their own.
  const named = held.flatMap(({ award }) => PARK.award.field.choices.find(award)?.name ?? []);
  const items = [...named, ...(summaryOf(COUNTED, record).items ?? [])];
  const { isFaulty } = summaryOf([PARK.award, PARK.awardMonths, ...COUNTED], record);
  return (
    <Fold title={say("Awards", "상")} count={items.length} items={items} isFaulty={isFaulty}>
      {rows.map((row, place) => (
        <FieldRows
          key={place}
          fields={row.award ? [AWARD, AWARD_MONTHS] : [AWARD]}
          record={row}
          onChange={(changes) => change(place, changes)}
        />
      ))}
      <FieldRows fields={COUNTED} record={record} onChange={onChange} />
    </Fold>
  );
}

/** A saved game lists dozens of types, which would be a screenful of boxes. */
export function BuildableFold({ record, onChange }: RecordProps): ReactElement {
  const { language, say } = useLanguage();
  const { key, field } = PARK.buildable;
  const types = textsOf(record, key).filter(Boolean);
  const hint = say(
    "Remove any that you have no room for. With none listed, the plan takes every ride and stall that has a fixed price.",
    "지을 자리가 없는 것은 빼세요. 비워 두면 가격이 정해진 놀이기구와 상점을 모두 후보로 씁니다.",
  );
  return (
    <Fold title={say("What you can build", "지을 수 있는 것")} {...summaryOf([PARK.buildable], record)} items={[]}>
      <p className="tc-hint">{hint}</p>
      <SearchList
        label={say("Add a buildable type", "건설 가능한 종류 추가")}
        placeholder={say("Add a type…", "종류 추가…")}
        terms={field.choices.terms.filter(({ name }) => !types.includes(name.en))}
        value=""
        disabled={types.length >= LONGEST_LIST}
        onChoose={(type) => onChange({ [key]: [...types, type] })}
      />
      <div className="tc-chips">
        {types.map((type, place) => {
          const name = String(cellOf(field, type, language));
          return (
            <Button
              key={place}
              size="small"
              shape="circular"
              icon={<DismissRegular />}
              iconPosition="after"
              aria-label={say(`Do not build ${name}`, `${name} 짓지 않기`)}
              onClick={() => onChange({ [key]: types.filter((_, other) => other !== place) })}
            >
              {name}
            </Button>
          );
        })}
      </div>
    </Fold>
  );
}
