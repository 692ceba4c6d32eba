// The teacher's keys: the arrows, and Page Up and Down, which a presenter's remote sends.
import { send } from "../bundles/board.js";

const KEYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back" };

document.addEventListener("keydown", (event) => {
  const action = KEYS[event.key];
  if (!action || !document.getElementById(action) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  // A key held down must not run through the solution.
  if (!event.repeat) send({ do: action });
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#full-screen")) return;
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
});

// The second click of a double click must not close the vote.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("#next") && document.querySelector("[data-phase=tally]")) event.stopPropagation();
}, { capture: true });

// A poll that crossed an action would bring back the stage before it.
document.addEventListener("htmx:before:swap", (event) => {
  const source = event.detail.ctx.sourceElement;
  if (source.matches("[data-poll]") && (!source.isConnected || document.querySelector("[aria-busy]"))) event.preventDefault();
});
