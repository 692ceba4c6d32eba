// The results grid: arrow keys between its cells, and a warning while it cannot update.
import { announce, failureOf } from "./notice.js";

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

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const warning = document.getElementById("offline");
  const failed = Boolean(failureOf(ctx));
  if (failed && warning.hidden) announce(warning.textContent);
  warning.hidden = !failed;
});
