// Saves typed text through the board's queue, shows whether all is saved, and holds the page until it is.
import { actionOf, duel, editedForms, isDue, retry, send } from "../bundles/board.js";
import { forgetUnsaved, keepUnsaved, noteSaved, noteSent, pointToUnsaved, restoreUnsaved } from "./unsaved.js";

const PAUSE_MS = 600;
const RETRY_MS = 3000;
const BOARD_ACTIONS = ["select", "drop", "stack", "arrange", "share", "more", "reset"];
const typed = document.getElementById("typed-texts");
const notice = document.getElementById("notice");
const touched = {};
let sent = "";
let saved = "";
let refused = false;
let timer, whenSaved, leaving, conflictShown;

const isBusy = () => duel().hasAttribute("aria-busy");
const inConflict = () => !document.getElementById("conflict").hidden;
const isSettled = () => !typed || (!isBusy() && typed.value === saved && !editedForms().length);

function currentState() {
  if (typed && (inConflict() || (isBusy() && !notice.hidden))) return "unsaved";
  if (isSettled()) return "saved";
  return isBusy() || (typed.value !== saved && !refused) || editedForms().some(isDue) ? "saving" : "unsaved";
}

function showState() {
  const state = currentState();
  const label = document.querySelector("[data-saving-state]");
  if (label.dataset.savingState !== state) label.textContent = label.dataset[(label.dataset.savingState = state)];
  if (state === "saving" || !whenSaved) return;
  // What could not be saved keeps the teacher on the page, where its message is.
  const go = whenSaved;
  whenSaved = null;
  if (state === "saved") go();
}

function saveTexts() {
  clearTimeout(timer);
  if (typed.value === saved) return;
  // Alone in the queue, so that the refusal of a move cannot discard it.
  if (isBusy()) return void (timer = setTimeout(saveTexts, PAUSE_MS / 4));
  refused = false;
  send({ do: "text" }, (taken) => (refused = !taken));
}

function afterSaving(event, go) {
  if (currentState() !== "saving") return false;
  event.preventDefault();
  whenSaved = go;
  saveTexts();
  return true;
}

function discard() {
  leaving = true;
  forgetUnsaved();
}

function leaveFor(address) {
  discard();
  location.assign(address);
}

function gatherText(key) {
  const fields = [...document.querySelectorAll(`[data-text="${key}"]`)];
  touched[key] = Object.fromEntries(fields.map((field) => [field.lang, field.value]));
  typed.value = JSON.stringify(touched);
  refused = false;
  clearTimeout(timer);
  timer = setTimeout(saveTexts, PAUSE_MS);
}

function noteChange() {
  if (!leaving) keepUnsaved();
  showState();
}

function watchTyping() {
  document.addEventListener("input", ({ target }) => {
    if (target.dataset.text) gatherText(target.dataset.text);
    noteChange();
  });
  // The event comes before the form is emptied.
  document.addEventListener("reset", () => setTimeout(noteChange));
  duel().addEventListener("htmx:before:request", () => {
    sent = typed.value;
    noteSent();
    noteChange();
  });
  setInterval(retry, RETRY_MS);
  for (const name of ["online", "focus"]) addEventListener(name, retry);
  // On the way down, ahead of the board script, which would move the focus to an open panel.
  addEventListener("duel:swapped", afterAction, { capture: true });
  const observer = new MutationObserver(noteChange);
  observer.observe(duel(), { attributeFilter: ["aria-busy"] });
  observer.observe(notice, { attributeFilter: ["hidden"] });
}

// The top of the side column may have scrolled away, while the board beside it has stayed in view.
function showAnswerTo(action) {
  const table = document.querySelector(".editor > .table");
  const besideBoard = table && getComputedStyle(table).position === "sticky";
  if (action.do !== "tray_form" && !(besideBoard && BOARD_ACTIONS.includes(action.do))) return;
  document.querySelector("#panel:not([hidden]), #feedback").scrollIntoView({ block: "nearest" });
}

function afterAction(event) {
  const action = event.detail;
  saved = sent;
  if (!inConflict()) noteSaved();
  if (action.do === "text") event.stopPropagation();
  const conflict = document.getElementById("conflict");
  if (conflict.dataset.goTo) return leaveFor(conflict.dataset.goTo);
  if (inConflict() && !conflictShown) conflict.scrollIntoView({ block: "center" });
  conflictShown = inConflict();
  showAnswerTo(action);
  document.querySelector(`[data-clears][data-action='${JSON.stringify({ do: action.do })}']`)?.reset();
}

function watchLeaving() {
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.hasAttribute("data-discards")) discard();
    else afterSaving(event, () => link.click());
  });
  document.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (form.method === "post") afterSaving(event, () => form.requestSubmit(submitter?.isConnected ? submitter : null));
  });
  addEventListener("beforeunload", (event) => {
    if (leaving || (isSettled() && !inConflict())) return;
    saveTexts();
    event.preventDefault();
  });
  document.addEventListener("visibilitychange", () => document.hidden && !leaving && saveTexts());
  // A phone closes a tab without asking, and ends its ordinary requests.
  addEventListener("pagehide", () => {
    // A name that is half typed must not be added.
    const edited = editedForms().find((form) => !form.hasAttribute("data-clears") && form.checkValidity());
    if (leaving || (typed.value === saved && !edited)) return;
    const action = JSON.stringify(edited ? actionOf(edited, new FormData(edited)) : { do: "text" });
    const form = new URLSearchParams({ action, csrf_token: document.querySelector("[name=csrf-token]").content });
    for (const { name, value } of duel().querySelectorAll("[data-state] input")) form.set(name, value);
    form.delete("past"); // a beacon holds 64 kB
    navigator.sendBeacon(duel().dataset.duel, form);
  });
}

if (typed) {
  watchTyping();
  watchLeaving();
  restoreUnsaved();
  pointToUnsaved();
}
