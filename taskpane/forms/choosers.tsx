import { Combobox, Option, Select, type SelectProps, ToggleButton } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { nameKey, type Term } from "../../src/cells";
import type { FormProps, Inputs } from "../contract";
import { useLanguage } from "../language";
import type { Modes } from "./modes";

interface SearchListProps {
  label: string;
  placeholder: string;
  terms: readonly Term<unknown>[];
  /** The English name of the chosen term, or "". */
  value: string;
  onChoose(englishName: string): void;
  disabled?: boolean;
}

/** A long list, narrowed as the player types any part of a name in either language. */
export function SearchList({ label, placeholder, terms, value, onChoose, disabled }: SearchListProps): ReactElement {
  const { language, say } = useLanguage();
  const [query, setQuery] = useState<string>();
  const [isOpen, setIsOpen] = useState(false);
  const wanted = nameKey(query ?? "");
  const holds = (names: readonly string[] = []): boolean => names.some((name) => nameKey(name).includes(wanted));
  const byName = terms.filter(({ name }) => holds([name.en, name.ko]));
  const matches = [...byName, ...terms.filter((term) => !byName.includes(term) && holds(term.aliases))];
  const chosen = terms.find(({ name }) => name.en === value)?.name[language] ?? value;

  return (
    <Combobox
      className="tc-search"
      size="small"
      aria-label={label}
      placeholder={placeholder}
      disabled={disabled}
      value={query ?? chosen}
      selectedOptions={[value]}
      expandIcon={{ "aria-label": say("Show the list", "목록 열기") }}
      listbox={{ className: "tc-search-options", "aria-label": label }}
      open={isOpen}
      onOpenChange={(_, { open }) => setIsOpen(open)}
      onChange={(event) => {
        setQuery(event.target.value);
        // Fluent opens the list on a letter's key, which pasting and a Korean keyboard never send.
        setIsOpen(true);
      }}
      onFocus={(event) => event.target.select()}
      onBlur={() => setQuery(undefined)}
      onOptionSelect={(_, { optionValue }) => {
        if (optionValue === undefined) return;
        setQuery(undefined);
        onChoose(optionValue);
      }}
    >
      {matches.map(({ name }) => (
        <Option key={name.en} value={name.en}>
          {name[language]}
        </Option>
      ))}
      {matches.length === 0 && <Option disabled>{say("No match", "일치하는 항목 없음")}</Option>}
    </Combobox>
  );
}

export type Item = readonly [value: string, label: string];

type DropDownProps = Omit<SelectProps, "onChange"> & { items: readonly Item[]; onChoose(value: string): void };

/** A short list. */
export function DropDown({ items, onChoose, ...rest }: DropDownProps): ReactElement {
  return (
    <Select size="small" {...rest} onChange={(_, { value }) => onChoose(value)}>
      {items.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  );
}

type ModeButtonsProps = FormProps & { modes: Modes; switched(inputs: Inputs, toSecond: boolean): Inputs };

export function ModeButtons({ inputs, edit, modes, switched }: ModeButtonsProps): ReactElement[] {
  const { language } = useLanguage();
  const chosen = Number(modes.isSecond(inputs));
  return modes.names.map((name, index) => (
    <ToggleButton
      key={index}
      size="small"
      appearance={index === chosen ? "primary" : "secondary"}
      checked={index === chosen}
      onClick={() => edit((current) => switched(current, index === 1))}
    >
      {name[language]}
    </ToggleButton>
  ));
}
