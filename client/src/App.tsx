import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Later, laterPages, NotLoaded } from "./Later";
import { finishedGameOf, isWithFriend } from "./platform/device/games";
import { seatIn } from "./platform/device/seats";
import { type Route, route, visit } from "./platform/route";
import type { ReviewRoute } from "./platform/route/review";
import { DeviceGame } from "./play/game/DeviceGame";
import { calling } from "./play/push/calling";
import { startKeeping } from "./play/source/keeping";
import { AfterGame } from "./screens/room/AfterGame";
import { Room } from "./screens/room/Room";
import { SetUp } from "./screens/start/SetUp";
import { t } from "./text";
import { Announcer } from "./ui/Announcer";
import { focusHeading } from "./ui/focus";
import { Notice } from "./ui/Toast";
import { Loading, Trouble } from "./ui/Trouble";

export function App() {
  useState(startKeeping);
  const title = calling.value ? `● ${calling.value} – ${t().appName}` : t().appName;
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  useFocusOnNewPage(route.value.page);
  return (
    <>
      <Page route={route.value} />
      <Notice />
      <Announcer />
    </>
  );
}

function Page({ route }: { route: Route }) {
  switch (route.page) {
    case "set-up":
      return <SetUp />;
    case "how-to-play":
      return <Later>{({ HowToPlay }) => <HowToPlay />}</Later>;
    case "lesson":
      return <Later>{({ Lesson }) => <Lesson />}</Later>;
    case "games":
      return <Later>{({ YourGames }) => <YourGames />}</Later>;
    case "puzzles":
      return <Later key={visit()}>{({ Puzzles }) => <Puzzles {...route} />}</Later>;
    case "game":
      return <DeviceGame key={route.id} id={route.id} />;
    case "review":
      return <ReviewPage key={visit()} route={route} />;
    case "edit":
      return <Later key={visit()}>{({ Editor }) => <Editor {...route} />}</Later>;
    case "room":
      return <Room key={route.id} id={route.id} />;
    case "tournament":
      return <TournamentPage route={route} />;
    case "damaged-link":
      if (seatIn(route.id)?.key) return <Room key={route.id} id={route.id} />;
      return <Trouble title={t().seat.damagedLink} about={t().seat.damagedLinkAbout} />;
    case "unknown":
      return <Trouble title={t().openLink.unknown} about={t().openLink.unknownAbout} />;
  }
}

function ReviewPage({ route }: { route: ReviewRoute }) {
  const [saved] = useState(() => finishedGameOf(route.game));
  const inRoom = saved && isWithFriend(saved) && (
    <AfterGame id={saved.id} game={saved.match.game} />
  );
  return (
    <Later>{({ Review }) => <Review route={route} known={saved?.match} banner={inRoom} />}</Later>
  );
}

function TournamentPage(props: { route: Route & { page: "tournament" } }) {
  const [parts, setParts] = useState<{ Page: FunctionComponent<typeof props> } | null>();
  useLayoutEffect(() => {
    import("./screens/tournament/later-pages-tournament")
      .then(({ load }) => load())
      .then(setParts, () => setParts(null));
  }, []);
  if (parts) return <parts.Page {...props} />;
  return parts === null ? <NotLoaded /> : <Loading />;
}

function useFocusOnNewPage(page: Route["page"]): void {
  const shown = useRef(page);
  useLayoutEffect(() => {
    if (shown.current !== page && focusHeading()) shown.current = page;
  }, [page, laterPages.value]);
}
