import { Accordion, AccordionHeader, AccordionItem, AccordionPanel } from "@fluentui/react-components";
import { type ComponentProps, type ReactElement, type ReactNode, useState } from "react";
import { inEachLanguage, type Wording } from "../../src/cells";
import type { FormField, FormRecord, FormTable } from "../contract";
import { useLanguage } from "../language";
import { textsOf } from "../state/inputs";
import { FieldRows } from "./field-row";
import { faultAt, faultyField } from "./filled-form";
import { cellOf, described, faultOf } from "./typed";

interface Summary {
  /** How many things inside are set. A closed fold must not hide that it changes the answer. */
  count: number;
  /** Those things, where they can be named. */
  items?: readonly Wording[];
  isFaulty: boolean;
}

interface FoldProps extends Summary {
  title: string;
  open?: boolean;
  children: ReactNode;
}

export function Fold({ title, count, items, isFaulty, open = false, children }: FoldProps): ReactElement {
  const { language, say } = useLanguage();
  const [isOpen, setIsOpen] = useState(open);
  return (
    <Accordion collapsible openItems={isOpen ? ["fold"] : []} onToggle={() => setIsOpen(!isOpen)} className="tc-fold">
      <AccordionItem value="fold">
        <AccordionHeader as="h3" size="small">
          <span className="tc-fold-title">{title}</span>
          {isFaulty && <FaultMark />}
          {!isFaulty && count > 0 && <span className="tc-count">{say(`${count} set`, `${count}개 입력됨`)}</span>}
        </AccordionHeader>
        {!isOpen && items && items.length > 0 && (
          <p className="tc-hint tc-fold-items">{items.map((item) => item[language]).join(", ")}</p>
        )}
        <AccordionPanel className="tc-fold-panel">{children}</AccordionPanel>
      </AccordionItem>
    </Accordion>
  );
}

/** A fold that holds only these fields' rows. */
export function FieldsFold(props: Pick<FoldProps, "title" | "open"> & ComponentProps<typeof FieldRows>): ReactElement {
  return (
    <Fold {...props} {...summaryOf(props.fields, props.record)}>
      <FieldRows {...props} />
    </Fold>
  );
}

/** Marks a fold or a record whose bad value may be out of sight. */
export function FaultMark(): ReactElement {
  const { say } = useLanguage();
  return <span className="tc-fault tc-fault-mark">{say("needs correcting", "고쳐야 함")}</span>;
}

/** What a fold says of the fields in it. */
export function summaryOf(fields: readonly FormField[], record: FormRecord): Summary {
  const boxes = fields.flatMap(({ key, field }) => textsOf(record, key).map((text) => ({ field, text })));
  const set = boxes.filter(({ field, text }) => field.kind !== "text" && cellOf(field, text));
  return {
    count: set.length,
    items: set.map(({ field, text }) => inEachLanguage((language) => described(field, text, language))),
    isFaulty: boxes.some(({ field, text }) => faultOf(field, text)) || fields.some((form) => faultAt(form, record)),
  };
}

/** What a fold says of the records in it. */
export function summaryOfRecords(table: FormTable, records: readonly FormRecord[]): Summary {
  return { count: records.length, isFaulty: records.some((record) => faultyField(table, record)) };
}
