// Takes a class member's phone to the question on the projector: once, and never out of an exam or the middle of something.
import { announce } from "../bundles/page.js";

const POLL_MS = 3000;
const link = document.getElementById("follow");
let stage = "";
let touched = false;
let timer;

const questionOf = (stage) => stage.split("-")[0];
const has = (selector) => document.querySelector(selector);
// A field may have the focus from the start, as the search on /cards does.
const isTyping = (field) => field && field.value !== field.defaultValue;
// The sandbox keeps its position in the address, so only a drag holds a learner there.
const isOccupied = () => has("#exam, [aria-busy], .ghost") || isTyping(has(":is(input, textarea):focus")) || (touched && has("[data-question]") && !has("[data-result]"));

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
    if (stage.endsWith("open") && !isOccupied() && isNew(stage)) location.assign(link.href);
    else offer();
  }
  pollIn(POLL_MS);
}

function pollIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(poll, delay);
}

// The reply to a move names the stage. If that is no news, and no question waits for this learner, it stands for a poll.
function noteStage({ detail: { ctx } }) {
  if (ctx.response?.headers.get("X-Live-Stage") === (stage || "none") && !stage.endsWith("open")) pollIn(POLL_MS);
}

if (link) {
  document.addEventListener("input", () => (touched = true));
  document.addEventListener("duel:swapped", () => (touched = true));
  document.addEventListener("duel:opened", () => (touched = false));
  document.addEventListener("pointerdown", ({ target }) => (touched ||= Boolean(target.closest("[data-zones]"))));
  document.addEventListener("htmx:after:request", noteStage);
  pollIn(POLL_MS / 3);
} else {
  const here = document.querySelector("[data-live]");
  if (here) isNew(here.dataset.live);
}
