import { useState } from "preact/hooks";
import { follow } from "../../platform/route";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { linkIn } from "./pasted";

/** An app on an iPhone's home screen has storage of its own, and links never open in it. */
export function OpenLink({ onClose }: { onClose(): void }) {
  const [pasted, setPasted] = useState("");
  const [wrong, setWrong] = useState(false);
  const open = (event: Event) => {
    event.preventDefault();
    const link = linkIn(pasted, document.baseURI);
    setWrong(!link);
    if (link) follow(link);
  };
  return (
    <Sheet title={t("openLink.title")} onClose={onClose}>
      <p class="quiet">{t("openLink.about")}</p>
      <form class="stack" onSubmit={open}>
        <input
          type="text"
          inputMode="url"
          dir="ltr"
          autofocus
          autocomplete="off"
          spellcheck={false}
          maxLength={2000}
          aria-label={t("room.link")}
          value={pasted}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
        />
        {wrong && <p role="alert">{t("openLink.notALink")}</p>}
        <Button primary submit>
          {t("openLink.open")}
        </Button>
      </form>
    </Sheet>
  );
}
