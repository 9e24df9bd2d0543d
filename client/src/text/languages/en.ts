/** English, which also gives every other language its shape: see `Text`. */

import { plural } from "../plural";

const seeds = plural("en", { one: "1 seed", other: "# seeds" });

export default {
  direction: "ltr" as "ltr" | "rtl",
  appName: "Mancala",
  sides: { red: "Red", blue: "Blue" },
  levels: { easy: "Easy", normal: "Normal", hard: "Hard", perfect: "Perfect" },
  cpuName: (level: string) => `${level} CPU`,
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  newGame: "New game",

  setUp: {
    tagline: "Sow, capture, fill your store.",
    you: "You",
    rival: "Second seat",
    rivals: { person: "Person", cpu: "CPU", friend: "Friend by link" },
    about: {
      person: "Face to face on this device. Red starts.",
      friend: "You get a link to send. Red starts.",
    },
    level: "Level",
    swap: "Swap sides",
    namePlaceholder: "Name (optional)",
    nameOf: (side: string) => `${side}’s name`,
    yourName: "Your name",
    nameTooLong: "A name can have at most 24 characters.",
    play: "Play",
  },

  rules: {
    title: "House rules",
    seeds: "Seeds in each pit",
    capture: "Capture",
    captures: { standard: "Standard", empty: "Empty too" },
    about: {
      standard: "A capture needs seeds in the facing pit.",
      empty: "A last seed in your empty pit is banked even when the facing pit is empty.",
    },
    noPerfect: "The Perfect CPU plays only standard capture with 3 or 4 seeds.",
    summary: (count: number, standard: boolean) =>
      `${seeds(count)} a pit, ${standard ? "standard capture" : "empty capture"}`,
  },

  board: {
    label: "Board",
    pit: (side: string, pit: number, count: number) => `${side} pit ${pit}, ${seeds(count)}`,
    store: (side: string, count: number) => `${side} store, ${seeds(count)}`,
    extraTurn: "Extra turn",
    capture: (count: number) => `Capture: ${seeds(count)}`,
    sweep: (count: number) => `Sweep: ${seeds(count)}`,
    certain: "Win is certain",
  },

  game: {
    you: "(you)",
    yourTurn: "Your turn",
    goAgain: "Go again",
    theirTurn: "To move",
    thinking: "Thinking…",
    sowing: (pit: number) => `Sows pit ${pit}`,
    online: "online",
    offline: "offline",
    freeSeat: "not here yet",
    wins: plural("en", { one: "1 win", other: "# wins" }),
    undo: "Undo",
    replay: "Replay",
    menu: "Menu",
    resign: "Resign",
    resignQuestion: "Give up this game?",
  },

  preview: {
    ownPit: (pit: number) => `Ends in your pit ${pit}`,
    rivalPit: (pit: number) => `Ends in their pit ${pit}`,
    extraTurn: "Earns an extra turn",
    capture: (count: number) => `Captures ${seeds(count)}`,
    ends: "Ends the game",
  },

  moves: {
    title: "Moves",
    none: "None yet.",
    pit: (pit: number) => `Pit ${pit}`,
  },

  spoken: {
    onOneDevice: "Two players on this device.",
    youPlay: (side: string) => `You play ${side}.`,
    sowed: (name: string, pit: number, count: number) =>
      `${name} sowed pit ${pit}, ${seeds(count)}.`,
    extraTurn: "Extra turn.",
    capture: (count: number) => `Captured ${seeds(count)}.`,
    sweep: (side: string, count: number) => `${side} swept ${seeds(count)}.`,
    score: (red: number, blue: number) => `Red ${red}, Blue ${blue}.`,
    yourTurn: "Your turn.",
    toMove: (name: string) => `${name} to move.`,
    undone: "Taken back.",
  },

  result: {
    youWin: "You win",
    wins: (name: string) => `${name} wins`,
    draw: "Draw",
    resigned: (name: string) => `${name} resigned`,
    youResigned: "You resigned",
    rematch: "Rematch",
  },

  hint: {
    title: "Hint",
    capture: (pit: number, count: number) => `Pit ${pit} captures ${seeds(count)}.`,
    extraTurn: (pit: number) => `Pit ${pit} earns an extra turn.`,
    ends: (pit: number) => `Pit ${pit} ends the game.`,
    stopsCapture: (pit: number, count: number) => `Pit ${pit} avoids a capture of ${seeds(count)}.`,
    stopsExtraTurn: (pit: number) => `Pit ${pit} spoils their extra turn.`,
    plain: (pit: number) => `Sow pit ${pit}.`,
    wins: (margin: number) => `With best play you win by ${margin}.`,
    loses: (margin: number) => `With best play you lose by ${margin}.`,
    draws: "With best play it is a draw.",
    unproved: "It looks best, but is not proved.",
  },

  review: {
    title: "Review",
    proving: (percent: number) => `Proving… ${percent}% exact`,
    allExact: "Every value is exact",
    someEstimated: "≈ marks an estimate",
    noSolver: "Needs a connection once",
    graph: "Margin under perfect play, move by move",
    move: (number: number) => `Move ${number}`,
    end: "End of the game",
    sowed: (number: number, name: string, pit: number) => `${number}. ${name} sowed pit ${pit}`,
    waiting: "Working it out…",
    perfect: "A perfect move.",
    seemsFine: "It seems fine. Not proved.",
    mayHaveGiven: (count: number) => `It may have given away ${seeds(count)}. Not proved.`,
    gaveAway: (count: number) => `It gave away ${seeds(count)}.`,
    given: (count: number, exact: boolean) => `gave ${exact ? "" : "≈"}${seeds(count)}`,
    better: (pit: number) => `Pit ${pit} was best.`,
    best: "Best",
    turned: "The game turned here.",
    neverTurned: "No move changed the outcome.",
    previous: "Previous move",
    next: "Next move",
    turningPoint: "Turning point",
    tryAgain: "Try again from here",
    share: "Share this review",
    shareAbout: "The link holds every move and no names. It does not expire.",
  },

  room: {
    connecting: "Connecting…",
    lost: "Reconnecting…",
    refused: "The server is busy. Trying again…",
    blocked: "No live connection",
    blockedAbout:
      "The server answers, but a proxy or firewall on the way is not passing WebSockets, which a room needs. If you run this server, see “Behind a proxy” in its hosting guide.",
    watching: "You are watching",
    share: "Share",
    invite: "Invite a friend",
    inviteAbout: "Send this link, or let them scan the code.",
    shareTitle: "Share this game",
    shareAbout: "Anyone who opens this link can watch.",
    inviteMessage: "Play Mancala with me",
    onlyHere:
      "This link works on this computer only. Open the game at the computer’s network address instead of localhost, or set MANCALA_PUBLIC_URL to that address.",
    link: "Link",
    qrCode: "QR code of the link",
    send: "Send",
    copy: "Copy link",
    copied: "Copied",
    copyByHand: "Copy the selected link.",
    invited: (name: string) => `${name} invites you`,
    youWillPlay: (side: string) => `You will play ${side}.`,
    join: "Take the seat",
    watch: "Just watch",
    joined: (name: string) => `${name} has joined.`,
  },

  seat: {
    move: "Move my seat",
    about:
      "Open this link or scan this code in your other browser. Keep it private: whoever has it plays as you.",
    howToGetBack:
      "Is a seat yours? In the browser where you took it, choose Menu, then Move my seat.",
    notASeat: "That private link holds no seat in this game.",
  },

  games: {
    unfinished: "Unfinished games",
    recent: "Recent games",
    more: "Show more",
    against: (name: string) => `Against ${name}`,
    between: (red: string, blue: string) => `${red} and ${blue}`,
    invite: "Invite, not yet taken",
    toMove: (name: string) => `${name} to move`,
    over: "Has ended",
  },

  settings: {
    title: "Settings",
    sound: "Sound and vibration",
    preview: "Preview where a pit ends",
    speed: "Speed",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast" },
    theme: "Theme",
    themes: { auto: "Device", light: "Light", dark: "Dark" },
    language: "Language",
  },

  lesson: {
    title: "Learn in a minute",
    progress: (stage: number, stages: number) => `${stage} of ${stages}`,
    next: "Next",
    leave: "Leave",
    sow: {
      before:
        "You are Red: the pits with a disc, and the big store at their end. Tap the glowing pit.",
      after:
        "Its seeds fell one to a hole, counter-clockwise. The one in your store is yours to keep.",
    },
    extraTurn: {
      before: "This pit has four seeds, and your store is four holes away. Tap it.",
      after: "The last seed fell in your store, so you would move again.",
    },
    capture: {
      before: "This pit’s last seed will fall in an empty pit of yours, facing a full one. Tap it.",
      after: "You banked that seed and all seven facing it.",
    },
    sweep: {
      before: "The game ends when either side has no seeds left. Sow your last pit.",
      after: "Blue banked what was left on Blue’s side. The fuller store wins: you, 25 to 23!",
    },
  },

  offer: {
    undo: plural("en", { one: "Let them undo their move?", other: "Undo the last # moves?" }),
    rematch: "Play a rematch?",
    other: "Accept their offer?",
    calling: "Your answer?",
    waiting: "Waiting for an answer…",
    accept: "Accept",
    decline: "Decline",
    withdraw: "Withdraw",
    declined: (name: string) => `${name} declined.`,
  },

  notices: {
    moveReturned: "The game had moved on, so your move was returned.",
    notSavedYet: "That is not saved yet. Trying again…",
    unreachable: "The server cannot be reached. Try again in a moment.",
    unavailable: "The server cannot save just now. Try again in a moment.",
    rateLimited: "The server is busy. Try again in a moment.",
    carriesOn: "The server is out of reach, so the game carries on in this browser.",
    roomFull: "Someone else took the seat first. You can watch.",
    refused: "That is not possible now.",
    noSolver: "Hints, reviews and the Perfect CPU need one download. Connect to get it.",
  },

  trouble: {
    notLoaded: "The game could not be loaded",
    reload: "Try again",
    tooNew: "This game needs a newer version",
    tooNewAbout: "It is being fetched. If nothing happens, try again.",
    noRoom: "This room is gone",
    noRoomAbout: "It has expired, or the link is incomplete.",
    noReview: "This link holds no game",
    noReviewAbout: "It may have been mistyped or changed on its way.",
    noGame: "This game is not on this device",
    noGameAbout: "A game played on one device stays in that device’s browser.",
  },

  howToPlay: {
    title: "How to play",
    goal: "This is Kalah, the best-known mancala game. You own the six pits on your side and the store at their end. Whoever ends with more seeds in their store wins.",
    rules: {
      sow: {
        title: "Sow",
        body: "Tap one of your pits. Its seeds are dropped one by one, counter-clockwise: along your pits, into your store, then along your rival’s pits. Only your rival’s store is passed over.",
      },
      extraTurn: {
        title: "Extra turn",
        body: "When your last seed lands in your store, you move again, as many times as you can manage it.",
      },
      capture: {
        title: "Capture",
        body: "When your last seed lands in an empty pit of yours and the facing pit has seeds, all of them go to your store, along with that last seed.",
      },
      sweep: {
        title: "Sweep",
        body: "Once either side has no seeds in its pits, the game ends, and the other player banks the seeds left on their own side. More than half of all seeds wins; half each is a draw.",
      },
    },
    tipsTitle: "Tips",
    tips: {
      count: {
        title: "Count to the store",
        body: "A pit earns an extra turn when its seeds match its distance from your store: one seed next to it, two in the pit before that. If several match, start with the nearest, so as not to spoil the others.",
      },
      guard: {
        title: "Guard your full pits",
        body: "A full pit that faces an empty one is a target. If your rival can end a move there, sow your pit first, or drop a seed into the empty one.",
      },
      keep: {
        title: "Keep seeds for the sweep",
        body: "Late in the game, whatever stays on your side is yours. Make small moves that keep seeds at home, and let your rival run out.",
      },
    },
    keysTitle: "Keyboard",
    keys: "Keys 1 to 6 sow a pit, counted towards your store. Or pick one with the arrow keys and press Space.",
    lookTitle: "Look before you sow",
    look: "Hold a pit, hover over it or pick it with the keys to see where its last seed lands. A tap during a move skips to its end.",
  },
};
