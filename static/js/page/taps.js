// A tap acts once, on what the user saw. For a moment after a press, and after the page has changed,
// a shield lies where the finger was. It takes the second tap of a double tap; elsewhere nothing is delayed.
import { keep, recall } from "./storage.js";

const SHIELD_MS = 450;
const RECENT_MS = 15000;
// What is pressed several times in a row, or where a second tap does no harm.
const UNSHIELDED = "[data-repeat], [data-step], [data-page], [data-zone], [data-zones], textarea, input:not([type=checkbox], [type=radio])";
const shield = Object.assign(document.createElement("div"), { className: "shield" });
let timer;

let tap = recall("tap");

function raiseShield() {
  if (!tap || Date.now() - tap.at > RECENT_MS) return;
  clearTimeout(timer);
  shield.remove();
  if (document.elementFromPoint(tap.x, tap.y)?.closest(UNSHIELDED)) return;
  shield.style.translate = `${tap.x}px ${tap.y}px`;
  document.body.append(shield);
  timer = setTimeout(() => shield.remove(), SHIELD_MS);
}

for (const name of ["pointerdown", "mousedown", "click"]) {
  shield.addEventListener(name, (event) => {
    event.preventDefault();
    event.stopPropagation();
  });
}

addEventListener("click", ({ target, detail, clientX: x, clientY: y }) => {
  if (!detail || target === shield) return; // no detail: the keyboard
  keep("tap", (tap = { x, y, at: Date.now() }));
  if (target.closest("a, button")) raiseShield();
}, { capture: true });
for (const name of ["htmx:after:swap", "duel:opened"]) addEventListener(name, raiseShield, { capture: true });
raiseShield();

// Marks a pressed control until the function that it returns is called.
export function showWaiting(control) {
  control?.setAttribute("data-waiting", "");
  return () => control?.removeAttribute("data-waiting");
}

// The next page ends the wait. A download or a cancelled load brings none, hence the limit.
const waitForPage = (event, control) => event.defaultPrevented || setTimeout(showWaiting(control), 8000);
addEventListener("submit", (event) => {
  waitForPage(event, event.submitter);
  // Such a form may hand the device to another learner.
  if (event.target.method === "post") keep("unfinished", null);
});
addEventListener("click", (event) => waitForPage(event, event.target.closest("a.button:not([download], [target], [href^='#'])")));
