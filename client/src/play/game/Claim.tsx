import type { Side } from "../../generated/protocol";
import type { Match } from "../../kalah/match";
import { t } from "../../text";
import { Confirm } from "../../ui/Confirm";
import type { Source } from "../source/source";
import { endingOf } from "./verdict";

interface Props {
  source: Source;
  match: Match;
  /** It has banked more than half of the seeds. */
  side: Side;
  onClose(): void;
}

export function Claim({ source, match, side, onClose }: Props) {
  const text = t().game;
  return (
    <Confirm
      question={text.claimQuestion}
      yes={text.claimWin}
      no={text.playOn}
      off={!source.ready.value}
      onYes={() => source.claim()}
      onClose={onClose}
    >
      <p>{endingOf({ ...match, result: { winner: side, by: "majority" } })}.</p>
    </Confirm>
  );
}
