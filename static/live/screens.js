// What is on the projector, told in the same way for a lecture's step and for a lesson's part.

import { isIdle } from "../page/streamlit.js";
import { hostOnShow } from "../slots/stage.js";
import { find } from "../stage/dom.js";
import { Working } from "./working.js";

/** @import {ClassQuestion} from "python/paths/tally" */
/** @import {Presenter} from "../path/presenter.js" */
/** @import {StageHost} from "../stage/host.js" */
/** @import {Stage} from "../stage/stage.js" */

/**
 * @typedef {object} Screen
 * @property {string} place Names the step or the part.
 * @property {boolean} isLoading Then the rest may be out of date.
 * @property {ClassQuestion | null} question
 * @property {string} words For phones, if there is no question.
 * @property {boolean} showsQuestion Is the question on the projector already?
 * @property {Stage<any, any> | null} stage
 * @property {HTMLElement | null} picture
 * @property {string} fittedData Names the points, if the picture has a line to drag through them.
 * @property {string} ownData Names the teacher's own data, if the picture shows any.
 * @property {(isRevealed: boolean) => void} showAnswer
 */

/** @param {StageHost | null} host */
function pictureIn(host) {
  const stage = host?.hasArrived ? host.stage : null;
  const isOwn = host && (host.cue.table || host.cue.parameters.data === "yours");
  return {
    stage,
    picture: stage?.root ?? null,
    isLoading: Boolean(host && !stage && !find(host.element, ":scope > .alert")),
    fittedData: stage?.scene.data.x.length && find(stage.root, "[data-handle=line-left]") ? stage.scene.id : "",
    ownData: stage?.isPrivate ? stage.scene.id : isOwn ? `table ${host.cue.table}` : "",
  };
}

/** @param {Presenter} presenter @returns {Screen} */
export function lectureScreen(presenter) {
  const { step, slide, lecture, pictures } = presenter;
  return {
    ...pictureIn(step.scene ? pictures.host : null),
    place: `${lecture.path.id}/${step.id}`,
    question: { step, posed: slide.posed },
    words: slide.banner,
    showsQuestion: true,
    showAnswer: (isRevealed) => presenter.reveal(isRevealed),
  };
}

/** @param {() => void} onReply @returns {() => Screen} */
export function lessonScreen(onReply) {
  /** @type {Working<"class_question", null>} */
  const questions = new Working("class_question", onReply);
  return () => {
    const host = hostOnShow();
    const charts = host ? undefined : find(document, "[data-charts-of]")?.dataset;
    const shown = pictureIn(host);
    const { stage } = shown;
    const part = host?.cue.part ?? charts?.chartsOf ?? "";
    const has_line = Boolean(shown.fittedData);
    const asks = Boolean(stage || charts);
    const asked = asks ? questions.on(`${part} ${has_line}`, { part, has_line }, null) : null;
    const isComing = Boolean(find(document, ".st-key-lab-stage, .st-key-lab-path"));
    return {
      ...shown,
      ...(charts && { picture: find(document, ".st-key-picture"), ownData: charts.table ?? "" }),
      place: part,
      // Until Streamlit's run has ended, a chart of other data may still stand there.
      isLoading: shown.isLoading || Boolean(charts && !isIdle()) || (asks && !asked) || (!part && isComing),
      question: asked?.reply ?? null,
      words: "",
      showsQuestion: false,
      showAnswer(isRevealed) {
        const holdsBack = !isRevealed && !has_line;
        document.documentElement.toggleAttribute("data-holding-back", holdsBack);
        if (host && stage && Boolean(host.cue.holdsBack) !== holdsBack) host.show({ ...host.cue, holdsBack });
      },
    };
  };
}
