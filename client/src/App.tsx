import { DeviceGame } from "./pages/DeviceGame";
import { HowToPlay } from "./pages/HowToPlay";
import { SetUp } from "./pages/SetUp";
import { Room } from "./room/Room";
import { type Route, route } from "./route";
import { Notice } from "./ui/Notice";

export function App() {
  return (
    <>
      <Page route={route.value} />
      <Notice />
    </>
  );
}

function Page({ route }: { route: Route }) {
  switch (route.page) {
    case "set-up":
      return <SetUp />;
    case "how-to-play":
      return <HowToPlay />;
    case "game":
      return <DeviceGame key={route.id} id={route.id} />;
    case "room":
      return <Room key={route.id} id={route.id} />;
  }
}
