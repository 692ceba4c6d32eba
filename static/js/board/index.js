// The board's controls. Anything with data-action sends that JSON; forms and selects add their values.
import { showWaiting } from "../../bundles/page.js";
import { actionOf } from "./forms.js";
import { isHolding, letGo, paint, shownPanel } from "./moving.js";
import { startPlayer } from "./player.js";
import { duel, isWaiting, send, stateInput } from "./queue.js";
import { arrangeTray } from "./tray.js";
import { keepUndo, restoreUndo } from "./undo.js";

// For the scripts outside this bundle.
export { actionOf, editedForms, editedInputs, isDue } from "./forms.js";
export { calm } from "./motion.js";
export { isHolding } from "./moving.js";
export { duel, retry, send, stateInput } from "./queue.js";

function act(control, entries, pressed = control) {
  const action = actionOf(control, entries);
  // A double tap counts once, except on buttons that are meant to be pressed in a row.
  if (isWaiting(action) && !control.hasAttribute("data-repeat")) return;
  // A form stays open until it is taken, so that a refusal loses nothing typed.
  if (isHolding()) letGo({ keepPanel: Boolean(control.closest("#panel")) });
  send(action, showWaiting(pressed));
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-action]");
  if (button) act(button);
  if (!target.closest("[data-close]")) return;
  letGo({ refocus: true });
  keepFocus();
});

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-action]")) return;
  event.preventDefault();
  act(event.target, new FormData(event.target, event.submitter), event.submitter);
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("select[data-action]")) act(target, [[target.name, target.value]]);
  else if (target.form?.matches("[data-sends-changes]")) act(target.form, new FormData(target.form), target);
});

// Focus falls to the body when its button is swapped away.
function keepFocus() {
  const focused = document.activeElement;
  if (focused !== document.body && focused.offsetParent && !focused.disabled) return;
  (shownPanel() ?? document.getElementById("feedback"))?.focus({ preventScroll: true });
}

// This address, for the position as it is by now.
function updated(href) {
  const address = new URL(href);
  // A short or packed link names the position as it was.
  address.pathname = duel().dataset.address || address.pathname;
  address.searchParams.delete("packed");
  for (const { name, value } of duel().querySelectorAll("[data-in-address]")) {
    value ? address.searchParams.set(name, value) : address.searchParams.delete(name);
  }
  return address.href;
}

function followInAddresses() {
  const wayBack = document.getElementById("on-site"); // an embed's
  if (wayBack) wayBack.href = updated(wayBack.href);
  if (!duel().hasAttribute("data-address")) return;
  const address = updated(location);
  // A server refuses a longer address, so a reload could not open it.
  if (address.length < 65000) history.replaceState(null, "", address);
}

document.addEventListener("duel:swapped", ({ detail: action }) => {
  if (action.do === "select") {
    // The card was put down again before its panel arrived.
    if (!isHolding()) letGo();
  } else if (shownPanel() && !document.activeElement.matches("textarea, [data-sends-changes] *")) shownPanel().focus({ preventScroll: true });
  // On a phone, a panel that asks what a card does opens below the screen's edge.
  shownPanel()?.querySelector("[data-sends-changes]")?.scrollIntoView({ block: "nearest" });
  paint();
  arrangeTray();
  startPlayer();
  keepFocus();
  followInAddresses();
  if (stateInput("past")) keepUndo();
});

function openBoard() {
  if (duel() && stateInput("past")) restoreUndo();
  arrangeTray();
  startPlayer();
}

// Another board has taken this one's place, without a page load.
document.addEventListener("duel:opened", openBoard);
openBoard();
