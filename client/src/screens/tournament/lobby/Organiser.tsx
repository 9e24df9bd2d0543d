/** What only the organiser can do. */

import { useState } from "preact/hooks";
import type { StandingRow, TournamentState } from "../../../generated/protocol";
import { forgetTournament, heldIn } from "../../../platform/device/tournamentKeys";
import { addressOf, goInstead } from "../../../platform/route";
import { useSource } from "../../../play/source/useSource";
import { t } from "../../../text";
import { cleanName, isolated } from "../../../text/names";
import { words } from "../../../text/tournament";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { NameInput } from "../../../ui/NameInput";
import { Sheet } from "../../../ui/Sheet";
import { Switch } from "../../../ui/Switch";
import { shared } from "../borrowed";
import { TournamentLine } from "../data/connection";
import { command, reasonFor, refusalOf, results, tell } from "../data/requests";
import { isClosed } from "../data/standing";
import { lobbyOf, privateLinkOf, projectorOf } from "../data/views";
import { Form, lengthOf, OwnIcon } from "../parts/common";
import { Standings } from "../parts/Standings";
import { JoinForm } from "./You";

const ADDED_MINUTES = 5;
const MOST_MINUTES = 360;

interface Props {
  state: TournamentState;
}

export function isOrganiser({ code }: TournamentState): boolean {
  return Boolean(heldIn(code)?.organiser);
}

/** The two things that get a tournament going. */
export function Lead({ state }: Props) {
  const text = words().organiser;
  const isFew = state.players < 2;
  return (
    <>
      <div class="actions">
        <ProjectorLink state={state} />
        {state.phase === "waiting" && (
          <Button primary off={isFew} onClick={() => tell(command(state.code, "start", {}))}>
            {text.start}
          </Button>
        )}
      </div>
      {state.phase === "waiting" && (
        <p class="terms quiet">{isFew ? text.needsTwo : words().players(state.players)}</p>
      )}
    </>
  );
}

/** In a tab of its own, which can be dragged to the other screen. */
function ProjectorLink({ state }: Props) {
  return (
    <a class="button" href={addressOf(projectorOf(state.code))} target="_blank" rel="noopener">
      <OwnIcon name="screen" />
      {words().organiser.projector}
    </a>
  );
}

export function Controls({ state }: Props) {
  const { code, phase, locked } = state;
  const [sheet, open] = useState<"end" | "play" | "share" | "move" | "delete">();
  const close = () => open(undefined);
  const base = shared.usePublicBase();
  const text = words().organiser;
  const isOpen = !isClosed(state);
  const mayJoin = isOpen && state.status === null;
  const minutes = Math.min(MOST_MINUTES, state.minutes + ADDED_MINUTES);
  const addTime = () => tell(command(code, "length", { minutes }), text.length(lengthOf(minutes)));
  const deleteAll = async () => {
    if (!(await tell(command(code, "delete", {}), text.deleted))) return;
    goInstead({ page: "set-up" });
    forgetTournament(code);
  };
  return (
    <>
      {isOpen && (
        <Switch
          label={text.lock}
          on={locked}
          onChange={(locked) => tell(command(code, "lock", { locked }))}
        />
      )}
      <div class="controls">
        {isOpen ? (
          <>
            <Button icon="add" off={minutes === state.minutes} onClick={addTime}>
              {text.addTime}
            </Button>
            <Button icon="share" onClick={() => open("share")}>
              {words().invite.share}
            </Button>
          </>
        ) : (
          <ProjectorLink state={state} />
        )}
        {mayJoin && (
          <Button icon="person" onClick={() => open("play")}>
            {text.play}
          </Button>
        )}
        {isOpen && phase === "running" && (
          <Button icon="flag" onClick={() => open("end")}>
            {text.end}
          </Button>
        )}
        {phase !== "waiting" && (
          <Button icon="save" primary={phase === "over"} onClick={() => tell(download(code))}>
            {text.download}
          </Button>
        )}
        <Button icon="link" onClick={() => open("move")}>
          {text.move}
        </Button>
        <Button icon="close" onClick={() => open("delete")}>
          {text.delete}
        </Button>
      </div>
      {sheet === "play" && mayJoin && (
        <Sheet title={text.play} onClose={close}>
          <JoinForm state={state} />
        </Sheet>
      )}
      {sheet === "share" && base && (
        <Sheet title={words().invite.share} onClose={close}>
          <shared.ShareLink
            link={addressOf(lobbyOf(code), base)}
            message={words().invite.message}
          />
        </Sheet>
      )}
      {sheet === "move" && base && <MoveRole code={code} base={base} onClose={close} />}
      {sheet === "end" && (
        <Confirm
          question={text.endQuestion}
          yes={text.end}
          onYes={() => tell(command(code, "end", {}))}
          onClose={close}
        >
          <p>{text.endAbout}</p>
        </Confirm>
      )}
      {sheet === "delete" && (
        <Confirm question={text.deleteQuestion} yes={text.delete} onYes={deleteAll} onClose={close}>
          <p>{text.deleteAbout}</p>
        </Confirm>
      )}
    </>
  );
}

async function download(code: string): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await results(code));
  link.download = `mancala-${code}.csv`;
  link.click();
}

/** The link waits for a second tap, since this screen may be mirrored to the projector. */
function MoveRole({ code, base, onClose }: { code: string; base: string; onClose(): void }) {
  const [shown, setShown] = useState(false);
  const key = heldIn(code)?.organiser;
  const text = words().organiser;
  return (
    <Sheet title={text.move} onClose={onClose}>
      <p class="warning">{text.moveAbout}</p>
      {shown && key ? (
        <shared.ShareLink link={addressOf(privateLinkOf(code, key), base)} />
      ) : (
        <Button primary onClick={() => setShown(true)}>
          {text.reveal}
        </Button>
      )}
    </Sheet>
  );
}

/** The standings, in which a player can be renamed or removed. */
export function Roster({ state }: Props) {
  // A line that has a player's key hears only of the leaders.
  if (!state.organiser && state.you !== null) return <RosterByOwnLine state={state} />;
  return <Changeable state={state} rows={state.standings} />;
}

function RosterByOwnLine({ state }: Props) {
  const line = useSource(() => new TournamentLine(state.code, "spectator"));
  return <Changeable state={state} rows={(line.state.value ?? state).standings} />;
}

function Changeable({ state, rows }: Props & { rows: StandingRow[] }) {
  const [row, setRow] = useState<StandingRow>();
  return (
    <>
      <Standings state={state} rows={rows} onChange={setRow} />
      {row && <ChangePlayer state={state} row={row} onClose={() => setRow(undefined)} />}
    </>
  );
}

function ChangePlayer({ state, row, onClose }: Props & { row: StandingRow; onClose(): void }) {
  const { player } = row;
  const [typed, setTyped] = useState(row.name);
  // With made-up names there is nothing else to do.
  const [removing, setRemoving] = useState(state.made_up_names);
  const text = words().organiser;
  const rename = async () => {
    const name = cleanName(typed);
    if (!name) return words().join.noName;
    const refusal = await refusalOf(command(state.code, "rename", { player, name }));
    if (!refusal) onClose();
    return refusal && reasonFor(refusal);
  };
  if (removing) {
    return (
      <Confirm
        question={text.removeQuestion(isolated(row.name))}
        yes={t().games.remove}
        onYes={() => tell(command(state.code, "remove", { player }))}
        onClose={onClose}
      >
        <p>{text.removeAbout}</p>
      </Confirm>
    );
  }
  return (
    <Sheet title={isolated(row.name)} onClose={onClose}>
      <Form submit={text.rename} onSubmit={rename}>
        <NameInput
          label={words().standings.name}
          placeholder=""
          value={typed}
          onChange={setTyped}
        />
      </Form>
      <Button onClick={() => setRemoving(true)}>{text.remove}</Button>
    </Sheet>
  );
}
