// What a question adds to the board.
import { calm, duel, isHolding, send, stateInput } from "../../bundles/board.js";
import { keep, recall } from "../../bundles/page.js";
import "./next.js";

const scrolling = () => ({ block: "nearest", behavior: calm() ? "auto" : "smooth" });
const showBoard = () => document.getElementById("field").scrollIntoView(scrolling());

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-frame]")) showBoard();
  // A card that cannot be moved still tells what it is.
  const card = target.closest("div[data-monster]");
  const frame = document.querySelector("[data-player]")?.dataset.at;
  if (card && !isHolding()) send({ do: "inspect", card: card.dataset.monster, frame: frame && Number(frame) });
});

// The response may replace the player, which must not run on without its frames.
document.addEventListener("htmx:before:request", ({ target }) => {
  if (target === duel()) document.querySelector("[data-play][aria-pressed=true]")?.click();
});

document.addEventListener("duel:swapped", ({ detail: action }) => {
  if (action.do === "hint") document.getElementById("panel").scrollIntoView(scrolling());
  // Whoever scrolled down to a button should see what it did.
  else if (!["select", "inspect", "drop", "resume"].includes(action.do)) scrollTo({ top: 0, ...scrolling() });
});

// The tab keeps unfinished moves, and that the hint was used, so that a reload loses neither.
const valueOf = (name) => stateInput(name)?.value;
// The first part of the mark counts handovers: the next pupil on this device inherits no moves.
const handovers = document.querySelector("[name=learner-mark]").content.split("-")[0];
const asked = () => [handovers, duel().dataset.duel, duel().dataset.question, valueOf("version")].join(" ");
const keepUnfinished = (work) => keep("unfinished", { ...recall("unfinished"), [asked()]: work || undefined });

document.addEventListener("duel:swapped", () => {
  const moves = !valueOf("answered") && valueOf("response") !== "{}" && valueOf("response");
  keepUnfinished((moves || valueOf("hint")) && { moves, hint: valueOf("hint"), tryNumber: Number(valueOf("try")) });
});

function resume() {
  const unfinished = duel() && recall("unfinished")?.[asked()];
  if (!unfinished) return;
  stateInput("hint").value = unfinished.hint;
  const openTry = Number(valueOf("try")) + Boolean(valueOf("answered"));
  if (unfinished.moves && unfinished.tryNumber === openTry && valueOf("try") !== "0") {
    // Moves that no longer fit are refused once, and not tried again.
    send({ do: "resume", response: unfinished.moves }, (taken, failure) => failure?.refused && keepUnfinished({ hint: unfinished.hint }));
  }
}

document.addEventListener("duel:opened", resume);
resume();
