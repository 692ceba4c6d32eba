// Keeps what the editor has not saved yet in the browser, and brings it back when that question or set is opened again.
import { actionOf, editedForms, editedInputs, send, stateInput } from "../bundles/board.js";
import { keep, keptUnder } from "../bundles/page.js";

const PREFIX = "unsaved ";
const place = `${PREFIX}${location.pathname} ${new URLSearchParams(location.search).get("id")} `;
const key = place + Math.random(); // two tabs may hold different texts
const textFields = [...document.querySelectorAll("[data-text]")];
const inFields = () => new Map(textFields.map((field) => [field, field.value]));
const position = () => stateInput("scenario")?.value;
const numberFields = () => [...document.querySelectorAll("[data-counts=at-once] input")];
const storedNumbers = () => new Map(numberFields().map(({ id, defaultValue }) => [id, defaultValue]));
let savedNumbers = storedNumbers();
let saved = inFields();
let sent = saved;

export const noteSent = () => (sent = inFields());
export const noteSaved = () => ([saved, savedNumbers] = [sent, storedNumbers()]);
export const forgetUnsaved = () => keep(key, null, "localStorage");

export function keepUnsaved() {
  const fields = {};
  // `known` is what the server may hold without anyone else having changed it.
  for (const field of textFields) {
    const known = [saved.get(field), sent.get(field)];
    if (known.some((text) => text !== field.value)) fields[field.id] = { typed: field.value, known };
  }
  for (const { id, value, defaultValue } of numberFields()) {
    const known = savedNumbers.get(id) ?? defaultValue;
    if (Number(value) !== Number(known)) fields[id] = { typed: value, known: [known] };
  }
  const actions = [];
  for (const form of editedForms()) {
    if (form.closest("#panel")) actions.push(actionOf(form, new FormData(form)));
    else for (const { id, value, defaultValue } of editedInputs(form)) fields[id] ??= { typed: value, known: [defaultValue] };
  }
  const any = actions.length || Object.keys(fields).length;
  keep(key, any && { fields, actions, position: position(), address: location.href }, "localStorage");
}

export function restoreUnsaved() {
  const restored = new Set();
  for (const [name, kept] of keptUnder(place)) {
    const fields = Object.entries(kept.fields)
      .map(([id, text]) => ({ field: document.getElementById(id), ...text }))
      .filter(({ field, typed }) => field && field.value !== typed.trim());
    // A second tab's text for the same field waits for the next visit.
    if (fields.some(({ field }) => restored.has(field))) continue;
    keep(name, null, "localStorage");
    for (const { field, typed, known } of fields) {
      if (!known.some((text) => text.trim() === field.value)) {
        // The server then asks which version should stay, and does so again after a reload.
        stateInput("outdated").value = "1";
        saved.has(field) ? saved.set(field, known[0]) : savedNumbers.set(field.id, known[0]);
      }
      restored.add(field);
      field.value = typed;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    if (kept.position === position()) for (const action of kept.actions) send(action);
  }
}

// A set's page names its questions that have such work waiting.
export function pointToUnsaved() {
  const note = document.getElementById("unsaved-questions");
  if (!note) return;
  const ids = JSON.parse(note.dataset.ids);
  const addresses = keptUnder(`${PREFIX}${location.pathname}/question `).map(([, { address }]) => address);
  for (const href of new Set(addresses)) {
    const number = ids.indexOf(new URL(href).searchParams.get("id")) + 1;
    if (!number) continue;
    note.append(" ", Object.assign(document.createElement("a"), { href, textContent: note.dataset.label.replace("#", number) }));
    note.hidden = false;
  }
}
