import { useState } from "preact/hooks";
import { rulesOf, type Variant } from "../../kalah/rules";
import { go } from "../../platform/route";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { type Draft, notationOf } from "./draft";
import { MOST_CHARACTERS, readPasted } from "./typed";

interface Props {
  draft: Draft;
  variant: Variant;
  onDraft(draft: Draft): void;
  onClose(): void;
}

/** The board as text, to be copied or replaced. */
export function Paste({ draft, variant, onDraft, onClose }: Props) {
  const [typed, setTyped] = useState(notationOf(draft));
  const [complaint, setComplaint] = useState("");
  const use = (event: Event) => {
    event.preventDefault();
    const read = readPasted(typed, rulesOf(variant), draft.turn);
    if ("flaw" in read) return setComplaint(t(`editor.flaws.${read.flaw}`));
    if ("badMove" in read) return setComplaint(t("editor.badMove", { number: read.badMove }));
    if ("route" in read) return go(read.route);
    onDraft(read.draft);
    onClose();
  };
  return (
    <Sheet title={t("editor.paste")} onClose={onClose}>
      <form class="stack" onSubmit={use}>
        <label class="stack">
          <span class="quiet">{t("editor.pasteAbout")}</span>
          <input
            type="text"
            dir="ltr"
            autofocus
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            maxLength={MOST_CHARACTERS}
            value={typed}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        {complaint && <p role="alert">{complaint}</p>}
        <Button primary submit>
          {t("openLink.open")}
        </Button>
      </form>
    </Sheet>
  );
}
