// The numbers of the latest real fit: each family's line and score, and what the selected point costs.

import { add, find, readout, write } from "../stage/dom.js";
import { equation, fixed, logLikelihood, significant } from "../stage/format.js";

/** @import {OutliersStage} from "./index.js" */

const ROW = `<th scope="row"><svg width="26" height="8" aria-hidden="true"><path d="M0 4h26"/></svg><span></span></th>
  <td><span></span><span></span> x</td><td class="extra"></td><td class="extra"></td><td></td>`;

/** @param {HTMLElement} root @param {OutliersStage} stage */
export function fitTable(root, stage) {
  const body = /** @type {HTMLTableSectionElement} */ (find(root, ".fits tbody"));
  const costs = find(root, ".costs");
  /** @type {unknown} */
  let shown = null;

  function drawRows() {
    const { answer, scene, theme } = stage;
    while (body.rows.length > answer.families.length) body.deleteRow(-1);
    while (body.rows.length < answer.families.length) add(body, "tr").innerHTML = ROW;
    for (const [i, family] of answer.families.entries()) {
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
      write(loglik, fit?.loglik == null ? "no peak" : logLikelihood(fit.loglik));
      write(aic, fit?.aic == null ? "–" : `${fit.favoured ? "★ " : ""}${fixed(fit.aic, 0.1)}`);
      body.rows[i].classList.toggle("favoured", Boolean(fit?.favoured));
    }
  }

  function drawCosts() {
    const { ghost, families } = stage.answer;
    costs.replaceChildren();
    if (!ghost) return;
    const distance = Math.abs(ghost.distance);
    costs.append(`${stage.scene.opening.names?.[stage.scene.selected ?? -1] || "This point"} is `);
    add(costs, "b").textContent = `${fixed(distance, 0.1)}σ`;
    costs.append(" out");
    const source = ghost.yardstick.is_stand_in ? "the rest have no σ, so say" : "σ of the rest:";
    add(costs, "span", "hint extra").textContent = ` (${source} ${significant(ghost.yardstick.sigma)})`;
    costs.append(distance < 1 ? "." : ". Against a point at 1σ it costs:");
    add(costs, "br");
    for (const [i, cost] of distance < 1 ? [] : ghost.costs.entries()) {
      const entry = add(costs, "b");
      entry.textContent = `${families[i].label} ${cost < 1000 ? fixed(cost, cost < 10 ? 0.1 : 1) : significant(cost)}×`;
      entry.style.color = stage.theme.of(families[i].pen);
      if (i < families.length - 1) costs.append(", ");
    }
  }

  return () => {
    if (shown === stage.answer) return;
    shown = stage.answer;
    drawRows();
    drawCosts();
    write(find(root, ".verdict"), stage.answer.verdict ?? "");
  };
}
