// Undo outlasts a reload and a change of language: the browser keeps the checkpoints behind this position.
import { keep, recall } from "../../bundles/page.js";
import { duel, stateInput } from "./queue.js";

const key = () => `undo ${location.pathname} ${new URLSearchParams(location.search).get("id")}`;
const position = () => stateInput("scenario").value + stateInput("stack").value;
const checkpoints = () => ({ position: position(), past: stateInput("past").value });
// A tab may hold many sandbox pages, so each keeps its own in its entry of the browser's history.
const isSandbox = () => duel()?.hasAttribute("data-address");

export function keepUndo() {
  if (isSandbox()) history.replaceState({ undo: checkpoints() }, "");
  else keep(key(), checkpoints());
}

export function restoreUndo() {
  const kept = history.state?.undo ?? recall(key());
  if (isSandbox()) keep(key(), null);
  if (!kept?.past || kept.position !== position()) return;
  stateInput("past").value = kept.past;
  duel().querySelector(`[data-action='{"do":"undo"}']`).disabled = false;
  keepUndo();
}

// The other language is a new entry, to which the checkpoints are handed over.
document.addEventListener("click", ({ target }) => target.closest("[data-language]") && isSandbox() && keep(key(), checkpoints()));
