// What a question adds to the board.
import { calm } from "./motion.js";
import { isHolding } from "./moving.js";
import { duel, send } from "./queue.js";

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
  else if (!["select", "inspect", "drop"].includes(action.do)) scrollTo({ top: 0, ...scrolling() });
});
