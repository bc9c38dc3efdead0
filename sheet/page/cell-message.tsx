import { makeStyles, tokens } from "@fluentui/react-components";
import { ErrorCircleFilled } from "@fluentui/react-icons/svg/error-circle";
import { type ReactElement, useEffect, useState } from "react";
import { useLanguage } from "../../taskpane/language";
import { errorNote } from "../grid/error-note";
import type { Session } from "../session";

const useStyles = makeStyles({
  note: {
    display: "flex",
    columnGap: tokens.spacingHorizontalS,
    padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalM}`,
    border: `1px solid ${tokens.colorStatusDangerBorder1}`,
    borderRadius: tokens.borderRadiusMedium,
    boxShadow: tokens.shadow8,
    backgroundColor: tokens.colorStatusDangerBackground1,
    color: tokens.colorNeutralForeground1,
    overflowWrap: "anywhere",
  },
  icon: { flexShrink: 0, fontSize: "20px", color: tokens.colorStatusDangerForeground1 },
});

/** The selected cell's error message, which Univer has no place for. */
export function CellMessage({ session }: { session: Session }): ReactElement {
  const styles = useStyles();
  const language = useLanguage().language;
  const [shown, setShown] = useState<{ address: string; code: string; message: string }>();

  useEffect(() => {
    const { spreadsheet, workbook } = session;
    const update = (): void => {
      const sheet = spreadsheet.book.getActiveSheet();
      const cell = sheet.getActiveCell();
      const note = cell && errorNote(sheet, cell.getRow(), cell.getColumn(), language);
      setShown(cell && note ? { address: cell.getA1Notation(), ...note } : undefined);
    };
    update();
    const stops = [workbook.onChange(update), spreadsheet.selected.listen(update)];
    return () => stops.forEach((stop) => stop());
  }, [session, language]);

  return (
    <div role="status">
      {shown && (
        <div className={styles.note}>
          <ErrorCircleFilled className={styles.icon} />
          <span>
            <b>
              {shown.address} {shown.code}
            </b>{" "}
            {shown.message}
          </span>
        </div>
      )}
    </div>
  );
}
