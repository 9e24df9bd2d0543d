import type { ComponentChildren } from "preact";
import { addressOf, go, type Route } from "../platform/route";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

interface Props {
  to: Route;
  /** Looks like a button. */
  button?: boolean;
  primary?: boolean;
  icon?: IconName;
  /** Names a link that shows only an icon. */
  label?: string;
  children?: ComponentChildren;
}

/** A link to another page of the app, followed without a reload. */
export function Link({ to, button, primary, icon, label, children }: Props) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a
      class={classes(button && "button", primary && "primary")}
      href={addressOf(to)}
      aria-label={label}
      title={label}
      onClick={follow}
    >
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
