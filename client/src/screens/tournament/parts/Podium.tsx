import type { TournamentState } from "../../../generated/protocol";
import { Cheer } from "../../../play/game/Cheer";
import { words } from "../../../text/tournament";
import { Icon } from "../../../ui/Icon";
import { hasBrokenTie, podiumOf } from "../data/standing";
import { Name } from "./common";

const NAMES_ON_A_STEP = 3;

export function Podium({ state }: { state: TournamentState }) {
  const steps = podiumOf(state.standings);
  const text = words().standings;
  if (steps.length === 0) return <p class="empty quiet">{text.noGames}</p>;
  return (
    <section class="podium" aria-label={text.podium}>
      <ol>
        {steps.map((step) => {
          const { rank = 0, points = 0 } = step[0] ?? {};
          return (
            <li key={rank} value={rank}>
              {rank === 1 && <Icon name="cup" />}
              {step.slice(0, NAMES_ON_A_STEP).map(({ player, name }) => (
                <Name key={player}>{name}</Name>
              ))}
              {step.length > NAMES_ON_A_STEP && (
                <small>{text.more(step.length - NAMES_ON_A_STEP)}</small>
              )}
              <p>
                <b>{rank}</b> {words().points(points)}
              </p>
            </li>
          );
        })}
      </ol>
      {hasBrokenTie(state.standings) && <p class="terms quiet">{text.ties}</p>}
      <Cheer />
    </section>
  );
}
