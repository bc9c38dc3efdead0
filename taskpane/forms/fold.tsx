import { Accordion, AccordionHeader, AccordionItem, AccordionPanel } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { useLanguage } from "../language";
import { type FormRecord, textsOf } from "../state/inputs";
import type { FormField } from "./form-field";
import { cellOf } from "./typed";

interface FoldProps {
  title: string;
  /** How many things inside are set. A closed fold must not hide that it changes the answer. */
  count: number;
  open?: boolean;
  children: ReactNode;
}

export function Fold({ title, count, open, children }: FoldProps): ReactElement {
  const { say } = useLanguage();
  return (
    <Accordion collapsible defaultOpenItems={open ? ["fold"] : []} className="tc-fold">
      <AccordionItem value="fold">
        <AccordionHeader as="h3" size="small">
          <span className="tc-fold-title">{title}</span>
          {count > 0 && <span className="tc-count">{say(`${count} set`, `${count}개 입력됨`)}</span>}
        </AccordionHeader>
        <AccordionPanel className="tc-fold-panel">{children}</AccordionPanel>
      </AccordionItem>
    </Accordion>
  );
}

export function countSet(fields: readonly FormField[], record: FormRecord): number {
  const settings = fields.filter(({ field }) => field.kind !== "text");
  return settings.flatMap(({ key, field }) => textsOf(record, key).filter((text) => cellOf(field, text))).length;
}
