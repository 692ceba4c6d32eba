// Built by scripts/bundle. Change its sources in static/js/ instead.

// js/questions/index.js
import { calm, duel as duel2, isHolding, send, stateInput } from "./board.js";
import { keep, recall } from "./page.js";

// js/questions/next.js
import { duel } from "./board.js";
import { announce } from "./page.js";
var upcoming = () => document.getElementById("upcoming");
var shownPath = location.pathname;
function fetchAhead(template) {
  if (!template) return;
  const { content } = template;
  for (const emblem of content.querySelectorAll("img")) new Image().src = emblem.getAttribute("src");
  document.head.append(...content.querySelectorAll("link"));
  content.querySelectorAll("template").forEach(fetchAhead);
}
document.addEventListener("click", (event) => {
  const next = event.target.closest("[data-next]") && upcoming()?.content.firstElementChild;
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!next || elsewhere || duel().hasAttribute("aria-busy")) return;
  event.preventDefault();
  history.pushState(null, "", upcoming().dataset.path);
  shownPath = location.pathname;
  document.title = upcoming().dataset.title;
  document.getElementById("current").replaceWith(next);
  scrollTo(0, 0);
  document.getElementById("main").focus({ preventScroll: true });
  announce(`${document.title}
${document.getElementById("prompt").textContent}`);
  document.dispatchEvent(new Event("duel:opened"));
});
addEventListener("popstate", () => location.pathname !== shownPath && location.reload());
document.addEventListener("duel:swapped", () => fetchAhead(upcoming()));
addEventListener("load", () => fetchAhead(upcoming()));

// js/questions/index.js
var scrolling = () => ({ block: "nearest", behavior: calm() ? "auto" : "smooth" });
var showBoard = () => document.getElementById("field").scrollIntoView(scrolling());
document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-frame]")) showBoard();
  const card = target.closest("div[data-monster]");
  const frame = document.querySelector("[data-player]")?.dataset.at;
  if (card && !isHolding()) send({ do: "inspect", card: card.dataset.monster, frame: frame && Number(frame) });
});
document.addEventListener("htmx:before:request", ({ target }) => {
  if (target === duel2()) document.querySelector("[data-play][aria-pressed=true]")?.click();
});
document.addEventListener("duel:swapped", ({ detail: action }) => {
  if (action.do === "hint") document.getElementById("panel").scrollIntoView(scrolling());
  else if (!["select", "inspect", "drop", "resume"].includes(action.do)) scrollTo({ top: 0, ...scrolling() });
});
var valueOf = (name) => stateInput(name)?.value;
var handovers = document.querySelector("[name=learner-mark]").content.split("-")[0];
var asked = () => [handovers, duel2().dataset.duel, duel2().dataset.question, valueOf("version")].join(" ");
var keepUnfinished = (work) => keep("unfinished", { ...recall("unfinished"), [asked()]: work || void 0 });
document.addEventListener("duel:swapped", () => {
  const moves = !valueOf("answered") && valueOf("response") !== "{}" && valueOf("response");
  keepUnfinished((moves || valueOf("hint")) && { moves, hint: valueOf("hint"), tryNumber: Number(valueOf("try")) });
});
function resume() {
  const unfinished = duel2() && recall("unfinished")?.[asked()];
  if (!unfinished) return;
  stateInput("hint").value = unfinished.hint;
  const openTry = Number(valueOf("try")) + Boolean(valueOf("answered"));
  if (unfinished.moves && unfinished.tryNumber === openTry && valueOf("try") !== "0") {
    send({ do: "resume", response: unfinished.moves }, (taken, failure) => failure?.refused && keepUnfinished({ hint: unfinished.hint }));
  }
}
document.addEventListener("duel:opened", resume);
resume();
