import { useState } from "preact/hooks";
import { loadGame, type SavedGame } from "../../platform/device/games";
import { t } from "../../text";
import { Trouble } from "../../ui/Trouble";
import { DeviceSource } from "../source/device";
import { useSource } from "../source/useSource";
import { GameScreen } from "./GameScreen";

/** A game that this device runs by itself. */
export function DeviceGame({ id }: { id: string }) {
  const [saved] = useState(() => loadGame(id));
  if (saved?.place === "device") return <Running saved={saved} />;
  return <Trouble title={t("trouble.noGame")} about={t("trouble.noGameAbout")} />;
}

function Running({ saved }: { saved: SavedGame }) {
  const source = useSource(() => new DeviceSource(saved));
  return <GameScreen source={source} match={source.match.value} />;
}
