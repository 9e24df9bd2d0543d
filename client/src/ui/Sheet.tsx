import "./sheet.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../platform/route";
import { t } from "../text";
import { Icon } from "./Icon";
import { sheetsOpen, Toast } from "./Toast";

interface Props {
  title: string;
  /** Its buttons are a list of places to go. */
  menu?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal panel, open for as long as it is rendered. */
export function Sheet({ title, menu, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    sheetsOpen.value += 1;
    return () => {
      sheetsOpen.value -= 1;
      // Closing it, and not just removing it, gives the focus back to where it was.
      element?.close();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click on the backdrop does
    <dialog
      ref={dialog}
      class={menu ? "sheet menu" : "sheet"}
      aria-labelledby={titleId}
      onCancel={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <div class="stack">
        <div class="sheet-title">
          <h2 id={titleId}>{title}</h2>
          <button type="button" class="button" aria-label={t("close")} onClick={onClose}>
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
      <Toast inSheet />
    </dialog>
  );
}
