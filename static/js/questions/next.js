// Next without a round trip: an answer brings the following question along, inert in #upcoming.
import { duel } from "../../bundles/board.js";
import { announce } from "../../bundles/page.js";

const upcoming = () => document.getElementById("upcoming");
let shownPath = location.pathname;

// While the feedback is read. A template loads nothing by itself, nor do those of a timeline's frames within it.
function fetchAhead(template) {
  if (!template) return;
  const { content } = template;
  for (const emblem of content.querySelectorAll("img")) new Image().src = emblem.getAttribute("src");
  // Such a sheet styles only its own kind of question.
  document.head.append(...content.querySelectorAll("link"));
  content.querySelectorAll("template").forEach(fetchAhead);
}

document.addEventListener("click", (event) => {
  const next = event.target.closest("[data-next]") && upcoming()?.content.firstElementChild;
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  // The response to an action on its way belongs to the question that is shown now.
  if (!next || elsewhere || duel().hasAttribute("aria-busy")) return;
  event.preventDefault();
  history.pushState(null, "", upcoming().dataset.path);
  shownPath = location.pathname;
  document.title = upcoming().dataset.title;
  document.getElementById("current").replaceWith(next);
  scrollTo(0, 0);
  document.getElementById("main").focus({ preventScroll: true });
  announce(`${document.title}\n${document.getElementById("prompt").textContent}`);
  document.dispatchEvent(new Event("duel:opened"));
});

// Back and forward must show what is stored now. A jump within the page comes here too.
addEventListener("popstate", () => location.pathname !== shownPath && location.reload());
document.addEventListener("duel:swapped", () => fetchAhead(upcoming()));
addEventListener("load", () => fetchAhead(upcoming()));
