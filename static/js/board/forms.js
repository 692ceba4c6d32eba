// What is typed into a form with data-counts is sent ahead of whatever the user does next, so it needs no button.
// With data-counts="at-once" it is also sent after a pause in the typing.
import { send } from "./queue.js";

const PAUSE_MS = 600;
const unsent = new Set();
let timer;

const inputsOf = (form) => [...form.querySelectorAll("input")];
const isAtOnce = (form) => form.dataset.counts === "at-once";
export const editedInputs = (form) => inputsOf(form).filter((input) => input.value !== input.defaultValue);
export const editedForms = () => [...document.querySelectorAll("form[data-counts]")].filter((form) => editedInputs(form).length);
export const isDue = (form) => unsent.has(form) && isAtOnce(form) && form.checkValidity();

export function actionOf(control, entries) {
  const action = JSON.parse(control.dataset.action);
  for (const [name, value] of entries ?? []) ((action.fields ??= {})[name] ??= []).push(value);
  return action;
}

function sendForm(form) {
  const sent = inputsOf(form).map((input) => [input, input.value]);
  send(actionOf(form, new FormData(form)), (taken) => {
    // The server may spell a number differently.
    if (taken && isAtOnce(form)) for (const [input, value] of sent) if (input.value === value) input.defaultValue = value;
  });
}

function sendTyped() {
  const forms = [...unsent].filter((form) => form.isConnected && (isAtOnce(form) || editedInputs(form).length));
  unsent.clear();
  forms.forEach(sendForm);
}

document.addEventListener("input", ({ target: { form } }) => {
  if (!form?.matches("[data-counts]")) return;
  unsent.add(form);
  if (!isAtOnce(form)) return;
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (!isDue(form)) return;
    // Another form may be half typed by now.
    const others = [...unsent].filter((other) => other !== form);
    unsent.clear();
    if (form.isConnected) sendForm(form);
    for (const other of others) unsent.add(other);
  }, PAUSE_MS);
});

// The editor saves its texts by a timer, which is nothing that the user does.
document.addEventListener("duel:sending", ({ detail: action }) => action.do === "text" || sendTyped());
addEventListener("submit", ({ target }) => unsent.delete(target), { capture: true });
addEventListener("click", ({ target }) => {
  const control = target.closest("a, button");
  if (control?.form?.matches("[data-counts]")) control.dataset.action && unsent.delete(control.form);
  else if (control) sendTyped();
}, { capture: true });
addEventListener("keydown", ({ key, target }) => key === "Escape" && target.form?.matches("[data-counts]") && target.form.reset());

// A reply must take neither the field from under the fingers, nor what was typed since its request.
document.addEventListener("htmx:before:swap", ({ detail: { tasks } }) => {
  for (const form of document.querySelectorAll("form[data-counts=at-once]")) {
    if (!unsent.has(form) && !form.contains(document.activeElement)) continue;
    for (const task of tasks) if (task.type === "oob" && task.target.contains(form)) task.swapSpec.style = "outerMorph";
  }
});
document.addEventListener("htmx:before:morph:attr", (event) => {
  if (event.detail.attrName === "value" && unsent.has(event.target.form)) event.preventDefault();
});
