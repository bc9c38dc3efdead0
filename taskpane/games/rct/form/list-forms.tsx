import { Button } from "@fluentui/react-components";
import { DismissRegular } from "@fluentui/react-icons/svg/dismiss";
import type { ReactElement } from "react";
import { inEachLanguage, type Wording } from "../../../../src/cells";
import type { FormField, FormRecord } from "../../../contract";
import { FieldRow, type RecordProps } from "../../../forms/field-row";
import { summaryOf } from "../../../forms/fold";
import { SearchList } from "../../../forms/search-list";
import { cellOf } from "../../../forms/typed";
import { useLanguage } from "../../../language";
import { LONGEST_LIST, textOf, textsOf } from "../../../state/inputs";
import { PARK } from "../fields";

/** One box of a list. */
const singly = ({ key, field }: FormField): FormField => ({ key, field: { ...field, list: undefined } });
const [AWARD, AWARD_MONTHS] = [singly(PARK.award), singly(PARK.awardMonths)];

/** What a closed fold says of the awards: their names need no label, and their months are no setting of their own. */
export function awardsHeld(record: FormRecord): { count: number; items: Wording[] } {
  const named = textsOf(record, AWARD.key)
    .filter(Boolean)
    .map((award) => inEachLanguage((language) => String(cellOf(AWARD.field, award, language))));
  const items = [...named, ...(summaryOf([PARK.goodAwards, PARK.badAwards], record).items ?? [])];
  return { count: items.length, items };
}

/** Each award with its months, so that the two lists stay paired. */
export function AwardsForm({ record, onChange }: RecordProps): ReactElement[] {
  const months = textsOf(record, AWARD_MONTHS.key);
  const held = textsOf(record, AWARD.key).map((award, place) => ({ award, awardMonths: months[place] ?? "" }));
  const rows = [...held, { award: "", awardMonths: "" }].slice(0, LONGEST_LIST);
  return rows.map((row, place) => {
    const change: RecordProps["onChange"] = (changes) => {
      const kept = rows.map((other) => (other === row ? { ...row, ...changes } : other)).filter(({ award }) => award);
      const column = (key: string): string[] => kept.map((pair) => textOf(pair, key));
      onChange({
        award: column("award"),
        awardMonths: column("awardMonths").some(Boolean) ? column("awardMonths") : undefined,
      });
    };
    return (
      <div key={place} className="tc-group">
        <FieldRow form={AWARD} record={row} onChange={change} />
        {row.award && <FieldRow form={AWARD_MONTHS} record={row} onChange={change} />}
      </div>
    );
  });
}

/** A saved game lists dozens of types, which would be a screenful of boxes. */
export function BuildableForm({ record, onChange }: RecordProps): ReactElement {
  const { language, say } = useLanguage();
  const { key, field } = PARK.buildable;
  const types = textsOf(record, key).filter(Boolean);
  return (
    <>
      <p className="tc-hint">
        {say(
          "The plan builds only these. Remove any that you have no room for. With none listed, it takes every ride and stall that has a fixed price.",
          "계획은 이것만 짓습니다. 지을 자리가 없는 것은 빼세요. 비워 두면 가격이 정해진 놀이기구와 상점을 모두 후보로 씁니다.",
        )}
      </p>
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
    </>
  );
}
