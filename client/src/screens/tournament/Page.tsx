/** Chooses the screen that a tournament's address stands for. */

// These come before `projector.css`, which overrides them.
import "./tournament.css";
import "./parts/invite.css";
import "./parts/standings.css";
import "./parts/boards.css";
import "./parts/podium.css";
import { useLayoutEffect } from "preact/hooks";
import { hold } from "../../platform/device/tournaments";
import { goInstead } from "../../platform/route";
import { t } from "../../text";
import { notify } from "../../ui/Toast";
import { codeAt } from "./data/code";
import { isProjector, JOIN, keyAt, lobbyOf, type TournamentRoute, watchedAt } from "./data/views";
import { Create } from "./entry/Create";
import { EnterCode, NotFound } from "./entry/EnterCode";
import { Tournament } from "./lobby/Tournament";
import { Projector } from "./projector/Projector";

export function Page({ route }: { route: TournamentRoute }) {
  const code = codeAt(route.code);
  const linked = keyAt(route);
  // Only the plain address stays in the address bar, and a key leaves it only once it is saved.
  useLayoutEffect(() => {
    if (!code) return;
    if (linked) hold(code, { linked });
    if (linked === null) notify(t("tournament.organiser.notALink"));
    if (linked !== undefined) goInstead(lobbyOf(code));
    else if (code !== route.code) goInstead({ ...route, code });
  }, [route]);

  if (!route.code) return route.view === JOIN.view ? <EnterCode /> : <Create />;
  if (!code) return <NotFound />;
  if (isProjector(route)) return <Projector key={code} code={code} />;
  return <Tournament key={code} code={code} linked={linked} watched={watchedAt(route)} />;
}
