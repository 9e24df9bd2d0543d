import type { ComponentChildren } from "preact";
import { t } from "../text";
import { Button } from "./Button";
import { Sheet } from "./Sheet";

interface Props {
  question: string;
  yes: string;
  no?: string;
  /** It cannot be done just now. */
  off?: boolean;
  onYes(): void;
  onClose(): void;
  children?: ComponentChildren;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ question, yes, no, off, onYes, onClose, children }: Props) {
  const agree = () => {
    onYes();
    onClose();
  };
  return (
    <Sheet title={question} onClose={onClose}>
      {children}
      <div class="actions">
        <Button onClick={onClose}>{no ?? t("cancel")}</Button>
        <Button primary off={off} onClick={agree}>
          {yes}
        </Button>
      </div>
    </Sheet>
  );
}
