// Saves typed text through the board's queue, shows whether all is saved, and holds the page until it is.
import { duel, retry, send } from "../bundles/board.js";
import { keep, recall, showWaiting } from "../bundles/page.js";

const PAUSE_MS = 600;
const RETRY_MS = 3000;
const BOARD_ACTIONS = ["select", "drop", "stack", "arrange", "share", "more", "reset"];
const typed = document.getElementById("typed-texts");
const notice = document.getElementById("notice");
const touched = {};
const textFields = [...document.querySelectorAll("[data-text]")];
const keptAs = `typed ${location.pathname} ${new URLSearchParams(location.search).get("id")}`;
const inFields = () => Object.fromEntries(textFields.map(({ id, value }) => [id, value]));
let fieldsSent, fieldsSaved = inFields();
let sent = "";
let saved = "";
let refused = false;
let timer, whenSaved, leaving, conflictShown;

const isBusy = () => duel().hasAttribute("aria-busy");
const inConflict = () => !document.getElementById("conflict").hidden;
const isSettled = () => !typed || (!isBusy() && typed.value === saved);

function currentState() {
  if (typed && (inConflict() || (isBusy() && !notice.hidden))) return "unsaved";
  return isSettled() ? "saved" : refused ? "unsaved" : "saving";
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
  keep(keptAs, null);
}

function leaveFor(address) {
  discard();
  location.assign(address);
}

// The tab keeps what is not saved yet, for a page that is reloaded or left all the same.
const keepUnsaved = () => keep(keptAs, (typed.value !== saved || inConflict()) && { was: fieldsSaved, now: inFields() });

function restoreUnsaved() {
  const { was, now } = recall(keptAs) ?? {};
  keep(keptAs, null);
  for (const field of now ? textFields : []) {
    const [stored, unsaved] = [field.value, now[field.id]];
    // Another tab's newer text stays.
    if (unsaved === was[field.id] || unsaved.trim() === stored || !(was[field.id].trim() === stored || unsaved.startsWith(stored))) continue;
    field.value = unsaved;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

function watchTyping() {
  document.addEventListener("input", ({ target }) => {
    const key = target.dataset.text;
    if (!key) return;
    const fields = [...document.querySelectorAll(`[data-text="${key}"]`)];
    touched[key] = Object.fromEntries(fields.map((field) => [field.lang, field.value]));
    typed.value = JSON.stringify(touched);
    refused = false;
    clearTimeout(timer);
    timer = setTimeout(saveTexts, PAUSE_MS);
    keepUnsaved();
    showState();
  });
  duel().addEventListener("htmx:before:request", () => ([sent, fieldsSent] = [typed.value, inFields()]));
  setInterval(retry, RETRY_MS);
  for (const name of ["online", "focus"]) addEventListener(name, retry);
  // On the way down, ahead of the board script, which would move the focus to an open panel.
  addEventListener("duel:swapped", afterAction, { capture: true });
  const observer = new MutationObserver(showState);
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
  if (!inConflict()) fieldsSaved = fieldsSent;
  keepUnsaved();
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
    // A set's page has no board script to send these.
    const button = event.target.closest("[data-set] button[data-action]");
    if (button) return send(JSON.parse(button.dataset.action), showWaiting(button));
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
    if (leaving || typed.value === saved) return;
    const form = new URLSearchParams({ action: '{"do":"text"}', csrf_token: document.querySelector("[name=csrf-token]").content });
    for (const { name, value } of duel().querySelectorAll("[data-state] input")) form.set(name, value);
    form.delete("past"); // a beacon holds 64 kB
    navigator.sendBeacon(duel().dataset.duel, form);
  });
}

if (typed) {
  watchTyping();
  watchLeaving();
  restoreUnsaved();
}
