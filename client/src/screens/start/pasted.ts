const ON_SERVER = /\S*?\/(r\/[0-9a-f]{32}|t\/[0-9a-z]{6}\b)\S*/i;
const REVIEW = /\S*?#(review|analysis|puzzles)\/\S*/i;

/** The link to a game or a tournament in `text`, which may be a whole message and may lack its scheme. */
export function linkIn(text: string, base: string): URL | null {
  // Messengers put marks of direction around a link in right-to-left text.
  const found = (ON_SERVER.exec(text) ?? REVIEW.exec(text))?.[0].replace(/\p{Cf}/gu, "");
  if (!found) return null;
  const link = /https?:\/\/.*/i.exec(found)?.[0] ?? found.replace(/^[^\w/#[]*(?=[\w[])/, "//");
  try {
    const url = new URL(link, base);
    return /^https?:$/.test(url.protocol) ? url : null;
  } catch {
    return null;
  }
}
