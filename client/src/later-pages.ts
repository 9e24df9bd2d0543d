/** All that is loaded on demand. The service worker knows the download by this file's name. */

export { seekHint, wordsOf } from "./play/solver/hint";
export { HowToPlay } from "./screens/lesson/HowToPlay";
export { Lesson } from "./screens/lesson/Lesson";
export { Puzzles } from "./screens/puzzle/Puzzles";
export { Editor } from "./screens/review/Editor";
export { Review } from "./screens/review/Review";
export { MoveSeat } from "./screens/room/MoveSeat";
export { Share } from "./screens/room/Share";
export { OpenLink } from "./screens/start/OpenLink";
export { linkIn } from "./screens/start/pasted";
export { YourGames } from "./screens/start/YourGames";
export { later } from "./text/later";
export { isLoopback, usePublicBase } from "./ui/share/publicBase";
export { QrCode } from "./ui/share/QrCode";
export { ShareLink } from "./ui/share/ShareLink";
