// The numbers of the latest real fit: each family's line and score, and what the selected point costs.

import { add, find, readout, write } from "../../../stage/dom.js";
import { equation, fixed, logLikelihood, significant } from "../../../stage/format.js";

/** @import {Scatter} from "../../../stage/scatter.js" */
/** @import {OutliersStage} from "./index.js" */

const ROW = `<th scope="row"><svg width="26" height="8" aria-hidden="true"><path d="M0 4h26"/></svg><span></span></th>
  <td><span></span><span></span> x</td><td class="extra"></td><td class="extra"></td><td></td>`;

/** @param {OutliersStage} stage @param {Scatter} scatter */
export function fitTable(stage, scatter) {
  const { root, words } = stage;
  const body = /** @type {HTMLTableSectionElement} */ (find(root, "tbody"));
  const costs = find(root, ".costs");
  /** @type {unknown} */
  let shown = null;

  function drawRows() {
    const { answer, scene, theme } = stage;
    while (body.rows.length > answer.families.length) body.deleteRow(-1);
    while (body.rows.length < answer.families.length) add(body, "tr").innerHTML = ROW;
    for (const [i, { noise: family }] of answer.families.entries()) {
      const fit = answer.fits?.[i];
      const [name, line, scale, loglik, aic] = body.rows[i].cells;
      const [start, slope] = /** @type {HTMLElement[]} */ ([...line.children]);
      const parts = fit ? equation(fit.line, scene.opening).parts : null;
      name.style.color = theme.of(family.pen);
      find(name, "path").setAttribute("stroke-dasharray", family.pen.dash.join(" "));
      write(find(name, "span"), family.label);
      write(start, parts ? `${parts[0]} ${parts[1]} ` : "");
      slope.dataset.readout = `slope-${family.name}`;
      readout(slope, fit?.line[1] ?? null, parts?.[2] ?? "–");
      write(scale, fit ? `${family.symbol} ${fit.scale ? "=" : "→"} ${significant(fit.scale)}` : "–");
      write(loglik, fit?.loglik == null ? words.no_peak : logLikelihood(fit.loglik));
      write(aic, fit?.aic == null ? "–" : `${fit.favoured ? "★ " : ""}${fixed(fit.aic, 0.1)}`);
      body.rows[i].classList.toggle("favoured", Boolean(fit?.favoured));
    }
  }

  function drawCosts() {
    const { comparison, families } = stage.answer;
    const { selected } = stage.scene;
    costs.replaceChildren();
    if (!comparison || selected === null) return;
    const distance = Math.abs(comparison.distance);
    const slots = {
      name: scatter.nameOf(selected),
      distance: fixed(distance, 0.1),
      sigma: significant(comparison.sigma),
    };
    add(costs, "div").textContent = (comparison.sigma_is_stand_in ? words.is_out_by_stand_in : words.is_out)(slots);
    if (distance < 1) return;
    costs.append(words.costs);
    for (const [i, cost] of comparison.costs.entries()) {
      const { label, pen } = families[i].noise;
      costs.append(i ? ", " : " ");
      const entry = add(costs, "b");
      entry.textContent = `${label} ${cost < 1000 ? fixed(cost, cost < 10 ? 0.1 : 1) : significant(cost)}×`;
      entry.style.color = stage.theme.of(pen);
    }
  }

  return () => {
    if (shown === stage.answer) return;
    shown = stage.answer;
    drawRows();
    drawCosts();
    write(find(root, ".verdict"), stage.answer.verdict);
  };
}
