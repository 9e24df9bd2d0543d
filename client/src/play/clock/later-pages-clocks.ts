/** What `parts.ts` loads on demand. The service worker knows the download by this file's name. */

import "./clock.css";

export { Abort } from "./Abort";
export { timesOf } from "./BarTimes";
export { Amount, ClockPicker } from "./ClockPicker";
export { Deadline, RoomTimes } from "./RoomTimes";
export { TimeBanner } from "./TimeBanner";
export { digitsOf } from "./times";
export { useNow } from "./useNow";
export { amountOf, clockOf } from "./words";
