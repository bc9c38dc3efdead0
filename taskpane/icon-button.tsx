import { Button, type ButtonProps, Menu, MenuList, MenuPopover, MenuTrigger } from "@fluentui/react-components";
import { MoreHorizontalRegular } from "@fluentui/react-icons/svg/more-horizontal";
import type { ReactElement, ReactNode } from "react";

/** A small button with no text of its own: `label` is its name for screen readers, and its tooltip. */
export function IconButton({ label, ...rest }: ButtonProps & { icon: ReactElement; label: string }): ReactElement {
  return <Button size="small" appearance="subtle" aria-label={label} title={label} {...rest} />;
}

/** A "…" button with its `MenuItem`s. */
export function MoreMenu({ children, ...rest }: { label: string; children: ReactNode }): ReactElement {
  return (
    <Menu>
      <MenuTrigger disableButtonEnhancement>
        <IconButton icon={<MoreHorizontalRegular />} {...rest} />
      </MenuTrigger>
      <MenuPopover>
        <MenuList>{children}</MenuList>
      </MenuPopover>
    </Menu>
  );
}
