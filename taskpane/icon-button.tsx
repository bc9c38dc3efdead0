import { Button, type ButtonProps } from "@fluentui/react-components";
import type { ReactElement } from "react";

type IconButtonProps = ButtonProps & { icon: ReactElement; label: string };

/** A small button with no text of its own: `label` is its name for screen readers, and its tooltip. */
export function IconButton({ label, ...rest }: IconButtonProps): ReactElement {
  return <Button size="small" appearance="subtle" aria-label={label} title={label} {...rest} />;
}
