import type { Side } from "../generated/protocol";

/** Red's disc or Blue's diamond: the sides differ in shape as well as in colour. */
export function Mark({ side }: { side: Side }) {
  return <span class={`mark ${side}`} />;
}
