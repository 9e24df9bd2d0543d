/** One short game with everything in it, in stages. Blue wins 26 to 22. */
export const GAME = {
  toExtraTurn: "r4 b1 r3",
  toBeforeCapture: "r2 b4 r3 b2 b3 r2",
  capture: "b6",
  toCertainWin: "r2 b4 r3 b5",
  toSweep: "r1 b6",
};

export const WHOLE_GAME = Object.values(GAME).join(" ");
export const BEFORE_CAPTURE = "6,0,1,4,7,7,2/0,0,0,2,8,8,3";
export const AFTER_CAPTURE = "7,1,2,5,8,0,2/0,0,0,2,8,0,13";
export const END = "0,0,0,0,0,0,22/0,0,0,0,0,0,26";

/** The same game in notation, up to the capture and up to the last move. Each is Blue's pit 6. */
export const MOVES_BEFORE_CAPTURE = "413243232";
export const MOVES_BEFORE_SWEEP = "413243232624351";

export const BLUE_WINS = {
  moves: `${MOVES_BEFORE_SWEEP}6`,
  result: { winner: "blue", by: "score" },
};

/** A game of six seeds a pit that leaves 30 in Red's pit 6. */
export const CROWDED = { seeds: 6, moves: "132264335535452345156544455314" };

/**
 * An endgame that is solved at once. Red's first move gives away 2 seeds, the fifth move turns the
 * game, and Blue wins 25 to 23.
 */
export const LATE = { board: "2,1,1,2,1,1,19/1,1,0,1,0,0,18", moves: "443211" };
export const LATE_START = `${LATE.board}/r`;
export const LATE_REVIEW = `#analysis/${LATE_START}/${LATE.moves}`;
