// While a form waits for a long check, its page asks how far that is. The form's own reply ends the wait.
import { announce } from "../bundles/page.js";

const QUIET_MS = 400;
const POLL_MS = 1000;
const IDLE_POLLS = 5; // one request may wait for several jobs
let timer;

async function poll(box, address, turn) {
  const response = await fetch(address, { redirect: "error" }).catch(() => null);
  const html = response?.ok && (await response.text());
  if (turn !== timer) return; // the form was sent anew
  if (html) box.innerHTML = html;
  if (box.querySelector("[data-failed]")) return stop();
  timer = setTimeout(() => poll(box, address, timer), POLL_MS);
}

// A link or a search has no mark, and a download leaves its page open. So its box shows only while a job runs.
function watch(source, place) {
  const mark = Math.random().toString(36).slice(2);
  const box = document.querySelector("[data-watched]") ?? document.createElement("div");
  Object.assign(box.dataset, { watched: mark, progress: "" });
  box.hidden = true;
  place.after(box);
  let idle = 0;
  async function ask() {
    const response = await fetch(`${source.dataset.waits}?form=${mark}`, { redirect: "error" }).catch(() => null);
    const html = response?.ok ? await response.text() : "";
    if (box.dataset.watched !== mark) return;
    const wasHidden = box.hidden;
    box.innerHTML = html;
    box.hidden = !box.querySelector("[data-running]");
    if (wasHidden && !box.hidden) {
      box.scrollIntoView({ block: "nearest" });
      announce(box.textContent);
    }
    idle = box.hidden ? idle + 1 : 0;
    if (idle < IDLE_POLLS) setTimeout(ask, POLL_MS);
  }
  setTimeout(ask, QUIET_MS);
  return mark;
}

addEventListener("click", ({ target }) => {
  const link = target.closest("a[data-waits]");
  if (link) link.search = `once=${watch(link, link.parentElement)}`;
});

for (const form of document.querySelectorAll("form[data-waits]")) {
  form.addEventListener("formdata", ({ formData }) => formData.set("once", watch(form, form)));
}

addEventListener("submit", ({ target: form, defaultPrevented }) => {
  const box = form.querySelector("[data-progress]");
  if (!box || defaultPrevented) return;
  const address = `${box.dataset.progress}?${new URLSearchParams({ form: form.elements.once.value })}`;
  box.innerHTML = box.dataset.start ??= box.innerHTML;
  clearTimeout(timer);
  timer = setTimeout(() => {
    box.hidden = false;
    box.scrollIntoView({ block: "nearest" });
    announce(box.textContent);
    poll(box, address, timer);
  }, QUIET_MS);
});
