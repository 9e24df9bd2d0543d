/** A board and a pit of Red's for each rule. */

export const EXAMPLES = {
  sow: { position: "4,4,4,4,4,4,0/4,4,4,4,4,4,0/r", pit: 5 },
  /** It ends in an empty pit, so that it is one handful in Avalanche too. */
  sowOnce: { position: "4,4,4,4,4,4,2/4,0,4,4,4,4,2/r", pit: 5 },
  extraTurn: { position: "4,4,4,4,0,5,1/0,6,5,5,5,5,0/r", pit: 3 },
  capture: { position: "5,2,3,0,1,6,6/2,4,7,1,3,2,6/r", pit: 2 },
  emptyCapture: { position: "5,2,3,0,1,6,9/2,4,0,1,3,2,10/r", pit: 2 },
  sweep: { position: "0,0,0,0,0,2,24/0,1,0,2,0,1,18/r", pit: 6 },
  avalanche: { position: "1,2,0,1,0,3,17/2,1,0,3,1,0,17/r", pit: 2 },
} as const;
