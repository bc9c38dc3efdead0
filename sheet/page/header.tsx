import {
  Button,
  makeStyles,
  Menu,
  MenuButton,
  MenuDivider,
  MenuItem,
  MenuItemLink,
  MenuList,
  MenuPopover,
  MenuTrigger,
  ToggleButton,
  tokens,
  Tooltip,
  useRestoreFocusTarget,
} from "@fluentui/react-components";
import { AppsAddInRegular } from "@fluentui/react-icons/svg/apps-add-in";
import { ArrowAutofitWidthRegular } from "@fluentui/react-icons/svg/arrow-autofit-width";
import { ArrowDownloadRegular } from "@fluentui/react-icons/svg/arrow-download";
import { ArrowExportRegular } from "@fluentui/react-icons/svg/arrow-export";
import { BookOpenRegular } from "@fluentui/react-icons/svg/book-open";
import { CalculatorRegular } from "@fluentui/react-icons/svg/calculator";
import { DocumentAddRegular } from "@fluentui/react-icons/svg/document-add";
import { DocumentTableRegular } from "@fluentui/react-icons/svg/document-table";
import { FolderOpenRegular } from "@fluentui/react-icons/svg/folder-open";
import { TableRegular } from "@fluentui/react-icons/svg/table";
import { type ReactElement, useRef, useState } from "react";
import { tabWorkbook } from "../tab-workbook";
import { InstallDialog } from "./dialogs";
import type * as Files from "./file-commands";
import { downloadWorkbook, replaceWorkbook } from "./keeping";
import { isNarrow, openPaneWide, page, run, say, update } from "./state";

const useStyles = makeStyles({
  header: {
    display: "flex",
    alignItems: "center",
    columnGap: tokens.spacingHorizontalXS,
    height: "44px",
    padding: `0 ${tokens.spacingHorizontalS}`,
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground3,
    whiteSpace: "nowrap",
    "& .fui-Button": { flexShrink: 0, minWidth: "32px" },
  },
  title: {
    margin: `0 ${tokens.spacingHorizontalS} 0 ${tokens.spacingHorizontalXS}`,
    fontSize: tokens.fontSizeBase400,
    fontWeight: tokens.fontWeightSemibold,
    overflow: "hidden",
    textOverflow: "ellipsis",
  },
  status: {
    flex: "1 1 0",
    overflow: "hidden",
    textOverflow: "ellipsis",
    color: tokens.colorNeutralForeground3,
    fontSize: tokens.fontSizeBase200,
  },
});

// These commands need Univer, which the page's first script leaves out.
const files = (): Promise<typeof Files> => import("./file-commands");

function FileCommands({ pickFile }: { pickFile(): void }): ReactElement[] {
  const commands = [
    {
      children: say("Open…", "열기…"),
      subText: say(
        "A downloaded workbook, or an .xlsx, CSV or TSV file",
        "내려받은 통합 문서 또는 .xlsx, CSV, TSV 파일",
      ),
      icon: <FolderOpenRegular />,
      onClick: pickFile,
    },
    {
      children: say("Download workbook", "통합 문서 내려받기"),
      subText: say("To open here again, with the calculator's inputs", "계산기 입력까지 여기서 다시 열 수 있는 파일"),
      icon: <ArrowDownloadRegular />,
      onClick: () => run(downloadWorkbook()),
    },
    {
      children: say("Download as .xlsx", ".xlsx로 내려받기"),
      subText: say("With its formulas, for Excel", "수식이 담긴 Excel용 파일"),
      icon: <DocumentTableRegular />,
      onClick: () => run(files().then(({ downloadXlsx }) => downloadXlsx("formulas"))),
    },
    {
      children: say("Download values as .xlsx", "값만 .xlsx로 내려받기"),
      subText: say("For LibreOffice, or anyone without the add-in", "LibreOffice나 추가 기능이 없는 사람용"),
      icon: <DocumentTableRegular />,
      onClick: () => run(files().then(({ downloadXlsx }) => downloadXlsx("values"))),
    },
    {
      children: say("Export sheet as CSV", "시트를 CSV로 내보내기"),
      icon: <ArrowExportRegular />,
      onClick: () => run(files().then(({ exportCsv }) => exportCsv())),
    },
    {
      children: say("New workbook", "새 통합 문서"),
      icon: <DocumentAddRegular />,
      onClick: () => run(replaceWorkbook()),
    },
  ];
  return commands.map((command) => <MenuItem key={command.children} {...command} />);
}

function saveStatus(): string {
  const { kind } = tabWorkbook.autosave.status;
  if (kind === "saved") return say("Saved in this browser", "이 브라우저에 저장됨");
  return kind === "pending" ? say("Saving…", "저장 중…") : say("Not saved", "저장 안 됨");
}

export function Header(): ReactElement {
  const styles = useStyles();
  const [isInstalling, setInstalling] = useState(false);
  const takesFocusBack = useRestoreFocusTarget();
  const picker = useRef<HTMLInputElement>(null);
  const [isPhone, isOpen, isWide] = [isNarrow(), page.isPaneOpen, page.isPaneOpen && page.isPaneWide];
  const togglePane = (): void => update({ isPaneOpen: !isOpen });
  const manual = {
    href: say("docs/index.html", "docs/index.ko.html"),
    target: "_blank",
    icon: <BookOpenRegular />,
    children: say("Manual", "설명서"),
  };
  const install = {
    onClick: () => setInstalling(true),
    icon: <AppsAddInRegular />,
    children: say("Install in Excel", "Excel에 설치"),
  };

  return (
    <header className={styles.header}>
      {!isPhone && <img src="assets/icon.svg" alt="" width={24} height={24} />}
      <h1 className={styles.title}>{isPhone ? "Theorycraft" : "Theorycraft for Excel"}</h1>
      <Menu hasIcons>
        <MenuTrigger disableButtonEnhancement>
          <MenuButton appearance="subtle" size={isPhone ? "small" : "medium"}>
            {say("File", "파일")}
          </MenuButton>
        </MenuTrigger>
        <MenuPopover>
          <MenuList>
            <FileCommands pickFile={() => picker.current?.click()} />
            {isPhone && (
              <>
                <MenuDivider />
                <MenuItemLink {...manual} />
                <MenuItem {...install} />
              </>
            )}
          </MenuList>
        </MenuPopover>
      </Menu>
      <span className={styles.status}>{!isPhone && saveStatus()}</span>
      {isPhone ? (
        <Button size="small" icon={isOpen ? <TableRegular /> : <CalculatorRegular />} onClick={togglePane}>
          {isOpen ? say("Sheet", "시트") : say("Calculator", "계산기")}
        </Button>
      ) : (
        <>
          <Button as="a" appearance="subtle" {...manual} />
          <Button appearance="subtle" {...install} {...takesFocusBack} />
          <ToggleButton appearance="subtle" icon={<CalculatorRegular />} checked={isOpen} onClick={togglePane}>
            {say("Calculator", "계산기")}
          </ToggleButton>
          <Tooltip content={say("Wide calculator", "계산기 넓게 보기")} relationship="label">
            <ToggleButton
              appearance="subtle"
              icon={<ArrowAutofitWidthRegular />}
              checked={isWide}
              onClick={() => openPaneWide(!isWide)}
            />
          </Tooltip>
        </>
      )}
      <input
        ref={picker}
        id="open-file"
        type="file"
        accept=".json,.csv,.tsv,.txt,.xlsx,.xlsm"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // So that the same file can be picked again.
          target.value = "";
          if (file) run(files().then(({ openFile }) => openFile(file)));
        }}
      />
      {isInstalling && <InstallDialog onClose={() => setInstalling(false)} />}
    </header>
  );
}
