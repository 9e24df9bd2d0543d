import { useEffect } from "preact/hooks";
import type { TournamentState } from "../../../generated/protocol";
import { knowsRules } from "../../../platform/device/shapes";
import { heldIn } from "../../../platform/device/tournamentKeys";
import type { Connection } from "../../../platform/net/socket";
import { updateNow } from "../../../platform/offline/updates";
import { t } from "../../../text";
import { words } from "../../../text/tournament";
import { Link } from "../../../ui/Link";
import { Trouble } from "../../../ui/Trouble";
import { useLasting } from "../../../ui/useLasting";
import { LineTrouble } from "../../room/Banner";
import type { TournamentLine } from "../data/connection";
import { NotFound } from "../entry/EnterCode";

interface Props {
  code: string;
  line: TournamentLine;
  children(state: TournamentState): preact.JSX.Element;
}

/** Shows `children` once there is a state, and otherwise why there is none. */
export function Connected({ code, line, children }: Props) {
  const [state, connection] = [line.state.value, line.connection.value];
  const tooNew = state !== null && !knowsRules(state.rules);
  useEffect(() => (tooNew ? updateNow() : undefined), [tooNew]);
  const { trouble, room } = t();
  if (connection === "no-room") return <NotFound wasThere={Boolean(state ?? heldIn(code))} />;
  if (tooNew) return <Trouble title={trouble.tooNew} about={trouble.tooNewAbout} reload />;
  if (state) return children(state);
  if (connection === "blocked") return <Trouble title={room.blocked} about={room.blockedAbout} />;
  return (
    <Connecting connection={connection}>
      <Link button to={{ page: "set-up" }}>
        {words().toStart}
      </Link>
    </Connecting>
  );
}

export function Connecting(props: { connection: Connection; children?: preact.ComponentChildren }) {
  return (
    <main class="trouble">
      <h1 class="unseen">{t().pages.tournament}</h1>
      <div class="stack late">
        <div class="stack" role="status">
          <LineTrouble connection={props.connection} />
        </div>
        {props.children}
      </div>
    </main>
  );
}

/** Says that what is on screen may be out of date. */
export function CutOff({ line }: { line: TournamentLine }) {
  const connection = line.connection.value;
  return (
    useLasting(connection !== "open") && (
      <div class="banner" role="status">
        <LineTrouble connection={connection} />
      </div>
    )
  );
}
