// Handles on a line that has no noise curves around it.

import { Grips } from "../common/line/grips.js";
import { Model } from "../common/line/model.js";

/** @import {Words} from "python/lessons/common/line" */
/** @import {Context} from "../../stage/marks.js" */
/** @import {Scatter} from "../../stage/scatter.js" */
/** @import {Line} from "../../stage/types.js" */
/** @import {LineStage} from "../common/line/model.js" */

/** Returns what draws them.
 * @param {{words: Words, scene: {state: {line: Line}}}} stage @param {Scatter} scatter */
export function lineGrips(stage, scatter) {
  const model = new Model(/** @type {LineStage} */ (stage)); // Only curves need its scale and its noise.
  const grips = new Grips(model, scatter);
  return (/** @type {Context} */ context) => grips.draw(context);
}
