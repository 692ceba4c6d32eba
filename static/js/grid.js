// The results grid: arrow keys between its cells, the news of each poll, and a warning while it cannot update.
import { announce, failureOf } from "../bundles/page.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

document.addEventListener("keydown", (event) => {
  const from = event.target.closest(".grid :is(td, th)");
  if (!from || !STEPS[event.key] || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [down, across] = STEPS[event.key];
  const { rows } = from.closest("table");
  let row = from.parentElement.rowIndex;
  let column = from.cellIndex;
  let cell;
  while ((cell = rows[(row += down)]?.cells[(column += across)])) {
    if (cell.firstElementChild) return cell.firstElementChild.focus();
  }
});

// A link as the legend shows that look.
function cellLink(member, question, mark) {
  const sample = document.querySelector(`.legend [class^="${mark}"]`);
  const link = document.createElement("a");
  link.className = sample.className;
  link.href = `results/${member}?${new URLSearchParams({ question })}`;
  link.setAttribute("aria-label", sample.nextSibling.textContent.trim());
  link.textContent = sample.textContent;
  return link;
}

// `marks` has a letter for each question: the first of its look's class, or "-". Cells that are the same keep the focus.
function drawRow([member, score, marks, standing, standingStyle], headings) {
  const { cells } = document.getElementById(`m${member}`);
  cells[1].textContent = score;
  if (standing) Object.assign(cells[2].firstElementChild, { textContent: standing, className: `standing ${standingStyle}` });
  headings.forEach(({ cellIndex, dataset }, place) => {
    const [cell, mark] = [cells[cellIndex], marks[place]];
    if (mark === (cell.firstChild?.className[0] ?? "-")) return;
    cell.replaceChildren(...(mark === "-" ? [] : [cellLink(member, dataset.column, mark)]));
  });
}

function drawNews() {
  const { dataset } = document.getElementById("poll");
  const headings = document.querySelectorAll(".grid [data-column]");
  for (const row of JSON.parse(dataset.news ?? "[]")) drawRow(row, headings);
  delete dataset.news;
}

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  drawNews();
  const warning = document.getElementById("offline");
  const failed = Boolean(failureOf(ctx));
  if (failed && warning.hidden) announce(warning.textContent);
  warning.hidden = !failed;
});
