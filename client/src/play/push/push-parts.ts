/** All that is loaded on demand. The service worker knows the download by this file's name. */

export { CallBack } from "./CallBack";
export { PushSwitch } from "./PushSwitch";
export { TabMark } from "./TabMark";
