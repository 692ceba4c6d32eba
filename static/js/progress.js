// While a form waits for a long check, its page asks how far that is. The form's own reply ends the wait.
import { announce } from "../bundles/page.js";

const QUIET_MS = 400;
const POLL_MS = 1000;
let timer;

async function poll(box, address, turn) {
  const response = await fetch(address, { redirect: "error" }).catch(() => null);
  const html = response?.ok && (await response.text());
  if (turn !== timer) return; // the form was sent anew
  if (html) box.innerHTML = html;
  if (box.querySelector("[data-failed]")) return stop();
  timer = setTimeout(() => poll(box, address, timer), POLL_MS);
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
