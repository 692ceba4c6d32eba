// Sends actions one at a time, each on the state that the last response left in the page.
// htmx's own queue would read that state before waiting, and so lose fast moves.
import { announce, failureOf, hideNotice, showNotice, wording } from "../../bundles/page.js";
import { watchCards } from "./motion.js";

const waiting = [];
let running = false;
let paused = false;

const isWork = ({ action }) => !["select", "inspect", "resume", "tab"].includes(action.do);

export const duel = () => document.querySelector("[data-duel]");
export const stateInput = (name) => duel().querySelector(`[data-state] [name=${name}]`);
export const isWaiting = (action) => waiting.some((entry) => entry.json === JSON.stringify(action));

// `settle` is called with whether the server took the action, and with the failure if it did not.
export function send(action, settle) {
  document.dispatchEvent(new CustomEvent("duel:sending", { detail: action }));
  waiting.push({ action, json: JSON.stringify(action), settle });
  if (!running) run();
}

// Sends again what a fault has held up.
export const retry = () => paused && run();

async function run() {
  if (!paused) hideNotice();
  [running, paused] = [true, false];
  duel().setAttribute("aria-busy", "true");
  while (waiting.length) {
    const failure = await post(waiting[0]);
    paused = failure?.passing;
    if (failure?.soon) setTimeout(retry, 1000);
    if (paused) return showNotice(failure.text, retry, failure.signIn);
    hideNotice();
    const done = waiting.splice(0, failure ? waiting.length : 1);
    for (const entry of done) entry.settle?.(!failure, failure);
    const discarded = done.slice(1).some(isWork);
    if (failure) showNotice(discarded ? `${failure.text} ${wording.discarded}` : failure.text);
  }
  running = false;
  duel().removeAttribute("aria-busy");
}

// Leaving to sign in would lose the page's work, so the queue waits for the teacher to do that in another tab.
function stayOnPage(ctx) {
  if (ctx.response.status === 403) [ctx.signIn, ctx.hx.redirect] = [ctx.hx.redirect, undefined];
  const token = ctx.response.headers.get("X-CSRFToken");
  if (!token) return;
  ctx.tokenRenewed = true;
  document.querySelector("[name=csrf-token]").content = token;
  for (const input of document.getElementsByName("csrf_token")) input.value = token;
}

async function post({ action, json }) {
  const source = duel();
  const values = { action: json };
  for (const input of source.querySelectorAll("[data-state] input")) values[input.name] = input.value;
  const spoken = new Set(source.querySelectorAll("[data-announce]"));
  let ctx, glide;
  const listening = new AbortController();
  const listen = (name, handle) => source.addEventListener(name, (event) => event.target === source && handle(event), { signal: listening.signal });
  listen("htmx:before:request", (event) => (ctx = event.detail.ctx));
  listen("htmx:after:request", () => stayOnPage(ctx));
  listen("htmx:before:swap", () => (glide = watchCards(action.do === "drop" && action.card)));
  await htmx.ajax("POST", source.dataset.duel, { source, values, swap: "none" });
  listening.abort();
  const failure = failureOf(ctx);
  if (failure) return failure;
  glide?.();
  const news = [...source.querySelectorAll("[data-announce]")].filter((element) => !spoken.has(element));
  if (news.length) announce(news.map((element) => element.textContent.trim()).join("\n"));
  source.dispatchEvent(new CustomEvent("duel:swapped", { bubbles: true, detail: action }));
}

// An action that the server has not taken yet would be lost.
addEventListener("beforeunload", (event) => {
  if (waiting.some(isWork)) event.preventDefault();
});
