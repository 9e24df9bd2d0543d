import "./cheer.css";
import { colourOf } from "../board/frames";

const SEEDS = 28;

/** A fountain of seeds over the board, for a second or two. */
export function Cheer() {
  return (
    <div class="cheer" aria-hidden="true">
      {Array.from({ length: SEEDS }, (_, seed) => (
        <i
          key={seed}
          class={colourOf(seed)}
          style={{ "--aside": (2 * seed) / (SEEDS - 1) - 1, "--high": ((seed * 7) % 11) / 10 }}
        />
      ))}
    </div>
  );
}
