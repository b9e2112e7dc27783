import { Scene } from "../../static/stage/scene.js";

/** Four points, not in order of x, with room for two more. */
export function fourPoints() {
  const data = { x: Float64Array.of(3, 1, 4, 2), y: Float64Array.of(7, 2, 9, 5) };
  return new Scene("four", { x_origin: 2, most_added: 2 }, data, { line: [5, 2], scale: 1, revealed: false });
}
