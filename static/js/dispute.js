// The server reads the whole form at every change. This keeps the address, the focus and the view in step.
import { announce } from "../bundles/page.js";

const form = document.getElementById("dispute");
const ruling = () => document.getElementById("ruling");
const said = () => [...ruling().querySelectorAll("[data-announce]")].map((part) => part.innerText).join(" ");
let [edits, announced, wasTyping, asksForRuling] = [0, said(), false, false];
const editsAt = new WeakMap();

function followInAddressBar() {
  const fields = [...new FormData(form)].filter(([name, value]) => value && name !== "shown");
  history.replaceState(null, "", `?${new URLSearchParams(fields)}`);
}

function showNextStep() {
  const open = form.querySelector("[data-open]");
  if (asksForRuling) (open ?? ruling()).focus({ preventScroll: true });
  if (open) open.scrollIntoView({ block: "nearest" });
  // Beside the fields, the ruling is always in sight.
  else if (getComputedStyle(form).flexDirection === "row") ruling().parentElement.scrollTo(0, 0);
  else if (asksForRuling) ruling().scrollIntoView({ block: "start" });
  else form.querySelector("[data-not-allowed], #verdict")?.scrollIntoView({ block: "nearest" });
}

// Whether there was an empty field to go to. Leaving the fields puts a phone's keyboard away.
function moveOn(field) {
  const next = form.elements[field.dataset.name];
  const isEmpty = next?.value === "";
  (isEmpty ? next : field.parentElement).focus();
  return isEmpty;
}

form.addEventListener("input", ({ target, isTrusted }) => {
  edits += 1;
  wasTyping = isTrusted && target.matches(":not([type=radio], [type=checkbox], select)");
  if (target.name === "rules") target.closest("details").open = false;
  followInAddressBar();
});

form.addEventListener("submit", ({ submitter }) => {
  // A choice in the replay stays part of the form, even if more is entered before the reply comes.
  if (submitter?.name) {
    const { name, value } = submitter;
    for (const earlier of form.querySelectorAll(`input[name=${name}]`)) earlier.remove();
    document.getElementById("entries").append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    followInAddressBar();
  }
  edits += 1;
  asksForRuling = true;
}, { capture: true });

form.addEventListener("click", ({ target }) => {
  const picked = target.closest("[data-suggestion]");
  if (!picked) return;
  const field = picked.closest(".entry").querySelector("[data-name]");
  field.value = picked.dataset.suggestion;
  moveOn(field);
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[data-name]") || event.isComposing) return;
  event.preventDefault();
  const suggestion = document.querySelector(`#${event.target.id}-suggestions button`);
  if (suggestion) suggestion.focus();
  else if (!moveOn(event.target)) form.requestSubmit();
});

form.addEventListener("htmx:config:request", ({ detail: { ctx } }) => editsAt.set(ctx, edits));
// A drawing of an earlier state would undo what has been entered since.
form.addEventListener("htmx:before:swap", (event) => editsAt.get(event.detail.ctx) === edits || event.preventDefault());
// What the reader has unfolded stays so.
form.addEventListener("htmx:before:morph:attr", (event) => event.detail.attrName === "open" && event.preventDefault());

// The links take the place of their button, and the keyboard's focus with it.
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => ctx.target.id === "share" && ctx.target.focus());

form.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.target.id === "share") return;
  for (const control of form.querySelectorAll("[type=radio], [type=checkbox]")) control.checked = control.defaultChecked;
  for (const option of form.querySelectorAll("option")) option.selected = option.defaultSelected;
  followInAddressBar();
  if (said() !== announced) announce((announced = said()));
  const field = document.activeElement.matches("[data-name]") && document.activeElement;
  if (field && !asksForRuling) document.getElementById(`${field.id}-suggestions`)?.scrollIntoView({ block: "nearest" });
  else if (asksForRuling || !wasTyping) showNextStep();
  asksForRuling = false;
});
