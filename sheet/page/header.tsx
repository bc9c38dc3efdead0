import {
  Button,
  makeStyles,
  Menu,
  MenuDivider,
  MenuItem,
  MenuItemLink,
  MenuList,
  MenuPopover,
  MenuTrigger,
  ToggleButton,
  tokens,
  Tooltip,
  MenuButton,
} from "@fluentui/react-components";
import { AppsAddInRegular } from "@fluentui/react-icons/svg/apps-add-in";
import { ArrowAutofitWidthRegular } from "@fluentui/react-icons/svg/arrow-autofit-width";
import { ArrowDownloadRegular } from "@fluentui/react-icons/svg/arrow-download";
import { ArrowExportRegular } from "@fluentui/react-icons/svg/arrow-export";
import { BookOpenRegular } from "@fluentui/react-icons/svg/book-open";
import { CalculatorRegular } from "@fluentui/react-icons/svg/calculator";
import { DocumentAddRegular } from "@fluentui/react-icons/svg/document-add";
import { FolderOpenRegular } from "@fluentui/react-icons/svg/folder-open";
import { TableRegular } from "@fluentui/react-icons/svg/table";
import { type ReactElement, useRef, useState } from "react";
import type { SaveStatus } from "../files/autosave";
import type { Actions } from "./actions";
import { InstallDialog } from "./install-dialog";
import { type PaneSize, useIsNarrow } from "./layout";
import { useWords } from "./words";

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

interface Props {
  actions: Actions;
  status: SaveStatus;
  pane: PaneSize;
  setPane(size: PaneSize): void;
}

export function Header({ actions, status, pane, setPane }: Props): ReactElement {
  const [styles, words, isNarrow] = [useStyles(), useWords(), useIsNarrow()];
  const [isInstalling, setInstalling] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const isOpen = pane !== "closed";
  const togglePane = (): void => setPane(isOpen ? "closed" : "normal");
  const manual = { href: words.manualPage, target: "_blank", icon: <BookOpenRegular />, children: words.manual };
  const install = { onClick: () => setInstalling(true), icon: <AppsAddInRegular />, children: words.install };

  return (
    <header className={styles.header}>
      <img src="assets/icon.svg" alt="" width={24} height={24} />
      <h1 className={styles.title}>{isNarrow ? "Theorycraft" : "Theorycraft for Excel"}</h1>
      <Menu hasIcons>
        <MenuTrigger disableButtonEnhancement>
          <MenuButton appearance="subtle" size={isNarrow ? "small" : "medium"}>
            {words.file}
          </MenuButton>
        </MenuTrigger>
        <MenuPopover>
          <MenuList>
            <MenuItem icon={<FolderOpenRegular />} subText={words.openHint} onClick={() => picker.current?.click()}>
              {words.open}
            </MenuItem>
            <MenuItem icon={<ArrowDownloadRegular />} onClick={() => actions.downloadWorkbook()}>
              {words.download}
            </MenuItem>
            <MenuItem icon={<ArrowExportRegular />} onClick={() => actions.exportCsv()}>
              {words.exportCsv}
            </MenuItem>
            <MenuItem icon={<DocumentAddRegular />} onClick={() => actions.startOver()}>
              {words.startOver}
            </MenuItem>
            {isNarrow && (
              <>
                <MenuDivider />
                <MenuItemLink {...manual} />
                <MenuItem {...install} />
              </>
            )}
          </MenuList>
        </MenuPopover>
      </Menu>
      <span className={styles.status}>
        {!isNarrow && (status.kind === "saved" || status.kind === "pending" ? words[status.kind] : words.unsaved)}
      </span>
      {isNarrow ? (
        <Button size="small" icon={isOpen ? <TableRegular /> : <CalculatorRegular />} onClick={togglePane}>
          {isOpen ? words.showSheet : words.pane}
        </Button>
      ) : (
        <>
          <Button as="a" appearance="subtle" {...manual} />
          <Button appearance="subtle" {...install} />
          <ToggleButton appearance="subtle" icon={<CalculatorRegular />} checked={isOpen} onClick={togglePane}>
            {words.pane}
          </ToggleButton>
          <Tooltip content={words.widen} relationship="label">
            <ToggleButton
              appearance="subtle"
              icon={<ArrowAutofitWidthRegular />}
              checked={pane === "wide"}
              onClick={() => setPane(pane === "wide" ? "normal" : "wide")}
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
          if (file) void actions.open(file);
        }}
      />
      <InstallDialog open={isInstalling} onClose={() => setInstalling(false)} />
    </header>
  );
}
