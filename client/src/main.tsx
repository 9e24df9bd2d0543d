import "./ui/base.css";
import { render } from "preact";
import { App } from "./App";
import { loadRules } from "./kalah";
import { Trouble } from "./pages/Trouble";
import { t } from "./text";
import { ignoreStrayDoubleTaps } from "./ui/doubleTap";

ignoreStrayDoubleTaps();
const root = document.getElementById("app") ?? document.body;

loadRules().then(
  () => render(<App />, root),
  () => render(<Trouble title={t().trouble.notLoaded} reload />, root),
);
