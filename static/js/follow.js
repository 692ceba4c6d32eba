// Takes a class member's phone to the question on the projector: once, and never in the middle of an answer.
import { announce } from "./notice.js";

const POLL_MS = 3000;
const link = document.getElementById("follow");
let stage = "";
let touched = false;

const questionOf = (stage) => stage.split("-")[0];
const isAnswering = () => document.querySelector("[aria-busy]") || (touched && !document.querySelector("[data-result]"));

// Without storage, the link alone is offered: the back button must not lead straight here again.
function isNew(stage) {
  try {
    const fresh = localStorage.followed !== questionOf(stage);
    localStorage.followed = questionOf(stage);
    return fresh;
  } catch {
    return false;
  }
}

function offer() {
  if (stage && link.hidden) {
    if (!link.closest("header")) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: link.dataset.styles }));
      document.querySelector(".brand").after(link);
    }
    announce(link.dataset.news);
  }
  link.hidden = !stage;
}

async function poll() {
  if (!document.hidden) {
    const response = await fetch(`/live/stage?seen=${stage}`, { signal: AbortSignal.timeout(10000) }).catch(() => null);
    if (response?.status === 410) return;
    if (response?.status === 200) stage = await response.text().catch(() => stage);
    if (stage.endsWith("open") && !isAnswering() && isNew(stage)) location.assign(link.href);
    else offer();
  }
  setTimeout(poll, POLL_MS);
}

if (link) {
  document.addEventListener("input", () => (touched = true));
  document.addEventListener("duel:swapped", () => (touched = true));
  document.addEventListener("pointerdown", ({ target }) => (touched ||= Boolean(target.closest("[data-zones]"))));
  setTimeout(poll, POLL_MS / 3);
} else {
  const here = document.querySelector("[data-live]");
  if (here) isNew(here.dataset.live);
}
