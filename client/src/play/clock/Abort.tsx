import { useState } from "preact/hooks";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";

/** The tool that calls a game off before the clocks have started. */
export function Abort({ off, onAbort }: { off: boolean; onAbort(): void }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon="close" onClick={() => setAsking(true)}>
        {t("clock.abort")}
      </Button>
      {asking && (
        <div class="apart">
          <Confirm
            question={t("clock.abortQuestion")}
            yes={t("clock.abortYes")}
            no={t("game.playOn")}
            off={off}
            onYes={onAbort}
            onClose={() => setAsking(false)}
          >
            <p>{t("clock.abortAbout")}</p>
          </Confirm>
        </div>
      )}
    </>
  );
}
