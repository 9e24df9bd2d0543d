import { useState } from "preact/hooks";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { words } from "./words";

/** The tool that calls a game off before the clocks have started. */
export function Abort({ off, onAbort }: { off: boolean; onAbort(): void }) {
  const [asking, setAsking] = useState(false);
  const text = words();
  return (
    <>
      <Button icon="close" onClick={() => setAsking(true)}>
        {text.abort}
      </Button>
      {asking && (
        <div class="apart">
          <Confirm
            question={text.abortQuestion}
            yes={text.abortYes}
            no={t().game.playOn}
            off={off}
            onYes={onAbort}
            onClose={() => setAsking(false)}
          >
            <p>{text.abortAbout}</p>
          </Confirm>
        </div>
      )}
    </>
  );
}
