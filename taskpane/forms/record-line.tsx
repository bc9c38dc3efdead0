import { Button } from "@fluentui/react-components";
import { ChevronDownRegular } from "@fluentui/react-icons/svg/chevron-down";
import { ChevronRightRegular } from "@fluentui/react-icons/svg/chevron-right";
import { DeleteRegular } from "@fluentui/react-icons/svg/delete";
import type { ReactElement, ReactNode } from "react";
import { IconButton } from "../icon-button";
import { useLanguage } from "../language";

interface RecordLineProps {
  name: string;
  /** After the name, within the button that opens it. */
  summary?: ReactNode;
  /** A control between that button and Remove. */
  control?: ReactNode;
  isOpen: boolean;
  onToggle(): void;
  onRemove(): void;
  children: ReactNode;
}

/** An item of a `tc-list`, which opens to show its boxes. */
export function RecordLine({ name, isOpen, ...props }: RecordLineProps): ReactElement {
  const { say } = useLanguage();
  const icon = isOpen ? <ChevronDownRegular /> : <ChevronRightRegular />;
  return (
    <li>
      <div className="tc-heading tc-record-line">
        <Button size="small" appearance="subtle" aria-expanded={isOpen} icon={icon} onClick={props.onToggle}>
          <span className="tc-spacer">{name}</span>
          {props.summary}
        </Button>
        {props.control}
        <IconButton icon={<DeleteRegular />} label={say(`Remove ${name}`, `${name} 삭제`)} onClick={props.onRemove} />
      </div>
      {isOpen && <div className="tc-inset">{props.children}</div>}
    </li>
  );
}
