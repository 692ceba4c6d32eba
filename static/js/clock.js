// Counts an exam's time down between the server's updates. The server alone decides when it is up.
import { announce } from "../bundles/page.js";

const clock = document.getElementById("clock");
let endsAt, shown;

function set() {
  endsAt = performance.now() + clock.dataset.seconds * 1000;
  tick();
}

function tick() {
  const isRunning = clock.hasAttribute("data-running");
  const left = isRunning ? Math.max(0, Math.ceil((endsAt - performance.now()) / 1000)) : Number(clock.dataset.seconds);
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.classList.toggle("short", left <= 60);
  if (shown > 60 && left <= 60) announce(clock.dataset.warning);
  if (shown > 0 && left === 0) htmx.trigger("#exam", "time-up");
  shown = left;
}

new MutationObserver(set).observe(clock, { attributeFilter: ["data-seconds"] });
setInterval(tick, 250);
set();
