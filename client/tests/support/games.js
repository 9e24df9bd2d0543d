/** Games as a browser stores them. */

export const person = (name = null) => ({ name, cpu: null, wins: 0 });

/** A game for two on one device, unless `match` says otherwise. */
export function savedGame(id, match, more) {
  const rules = { seeds: 4, capture: "standard" };
  const seats = { red: person(), blue: person() };
  return {
    format: 2,
    id,
    place: "device",
    match: { version: 0, game: 1, you: "both", rules, moves: "", result: null, seats, ...match },
    begun: true,
    updated: 1,
    ...more,
  };
}

/** The part of a match that seats the player against the CPU. */
export function against(strength, you = "blue") {
  const cpu = { ...person(), cpu: strength < 6 ? "easy" : "normal", strength };
  return { you, seats: { red: cpu, blue: cpu, [you]: person() } };
}
