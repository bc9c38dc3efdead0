import { type ComponentProps, type ReactElement, useMemo } from "react";
import { UNIT_NAMES } from "../../../src/mtw/fields";
import type { UnitList } from "../../../src/mtw/formulas/unit-list";
import { SearchList } from "../../forms/search-list";
import { useLanguage } from "../../language";
import { shownName } from "./units";

type UnitSearchProps = Omit<ComponentProps<typeof SearchList>, "terms" | "value"> & { units: UnitList; value?: string };

/** Offers the player's own units in the alphabet's order, or else the built-in ones. */
export function UnitSearch({ units, value = "", ...rest }: UnitSearchProps): ReactElement {
  const { language } = useLanguage();
  const terms = useMemo(() => {
    if (units.own.length === 0) return UNIT_NAMES.terms;
    const names = units.own.map(shownName).sort((a, b) => a[language].localeCompare(b[language]));
    return names.map((name) => ({ value: name.en, name }));
  }, [units, language]);
  return <SearchList {...rest} terms={terms} value={UNIT_NAMES.find(value)?.value ?? value} />;
}
