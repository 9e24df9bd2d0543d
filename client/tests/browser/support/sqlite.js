import { spawn } from "node:child_process";
import { once } from "node:events";

/** Holds the write lock of a server's database, as a careless script would, until it is released. */
export async function holdWriteLock(server) {
  const shell = spawn("sqlite3", ["-bail", "mancala.db"], { cwd: server.folder });
  shell.stdin.write(".timeout 10000\nBEGIN IMMEDIATE;\nSELECT 'held';\n");
  await once(shell.stdout, "data");
  return () => shell.stdin.end() && once(shell, "exit");
}

/** Runs one statement on a server's database. */
export async function runSql(server, statement) {
  const flags = ["-cmd", ".timeout 10000", "mancala.db", statement];
  const [status] = await once(spawn("sqlite3", flags, { cwd: server.folder }), "exit");
  if (status !== 0) throw new Error(`sqlite3 failed on ${statement}`);
}

/** Makes it seem to the server that every game has gone on for so much longer. */
export const passTime = (server, seconds) =>
  runSql(server, `UPDATE game_time SET served = served + ${1000 * seconds}`);
