// Built by scripts/bundle. Change its sources in static/js/ instead.

// js/board/index.js
import { showWaiting } from "./page.js";

// js/board/queue.js
import { announce, failureOf, hideNotice, showNotice, wording } from "./page.js";

// js/board/motion.js
var calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
var IMPACT_MS = 300;
var all = (selector) => [...document.querySelectorAll(selector)];
var cards = () => all("[data-monster], [data-link]");
var counters = () => all("[data-lp]");
var playerOf = (counter) => counter.parentNode.firstElementChild.id;
var won = () => document.querySelector("[data-win]");
var idOf = ({ dataset }) => dataset.monster ?? dataset.link;
var translate = ({ x, y }) => `${x}px ${y}px`;
function ghostOf(card) {
  const box = card.getBoundingClientRect();
  const ghost = document.createElement("div");
  ghost.className = `${card.className} ghost`;
  ghost.classList.remove("selected", "lifted");
  ghost.append(card.querySelector(".face").cloneNode(true));
  const { fontSize } = getComputedStyle(card);
  Object.assign(ghost.style, { width: `${box.width}px`, height: `${box.height}px`, translate: translate(box), fontSize });
  return ghost;
}
function vanish(ghost, keyframe) {
  if (calm()) return ghost.remove();
  ghost.animate(keyframe, { duration: 280, easing: "ease-out" }).onfinish = () => ghost.remove();
}
function snapBack(ghost, card) {
  vanish(ghost, card.isConnected ? { translate: translate(card.getBoundingClientRect()) } : { opacity: 0 });
}
function shatter(ghost, delay) {
  return [-1, 1].map((way) => {
    const half = document.body.appendChild(ghost.cloneNode(true));
    const edge = `${50 + way * 60}%`;
    half.style.clipPath = `polygon(${edge} 0, 60% 0, 40% 35%, 60% 60%, 40% 100%, ${edge} 100%)`;
    const end = { opacity: 0, filter: "brightness(2)", transform: `translate(${way * 35}%, 20%) rotate(${way * 20}deg)` };
    half.animate(end, { duration: 500, delay, easing: "ease-in" }).onfinish = () => half.remove();
    return half;
  });
}
function showChange(counter, was, delay) {
  const now = Number(counter.dataset.lp);
  const note = counter.parentNode.appendChild(document.createElement("ins"));
  note.ariaHidden = true;
  note.textContent = (now < was ? "−" : "+") + Math.abs(now - was);
  note.animate({ scale: [2, 1, 1, 1], opacity: [0, 1, 1, 0] }, { duration: 1200, delay, fill: "backwards" }).onfinish = () => note.remove();
  const timing = { duration: 700, delay, fill: "backwards", easing: "ease-out" };
  counter.animate({ color: ["transparent", "transparent"] }, timing);
  counter.animate({ "--lp": [was, now], opacity: [1, 1] }, { ...timing, pseudoElement: "::after" });
}
function strike(pieces, from, to) {
  const at = (share) => `translate(${(to.x + to.width / 2 - from.x - from.width / 2) * share}px, ${(to.y - from.y) * share}px)`;
  const swing = [{ transform: at(0) }, { transform: at(-0.12), offset: 0.3, easing: "ease-in" }, { transform: at(0.72), offset: 0.5, easing: "ease-out" }, { transform: at(0) }];
  for (const piece of pieces) piece.animate(swing.map((step) => ({ ...step, zIndex: 5 })), { duration: 2 * IMPACT_MS, composite: "add" });
  won().animate({ translate: ["0 0", "-4px 3px", "4px -2px", "-2px 1px", "0 0"] }, { duration: 260, delay: IMPACT_MS });
}
function watchCards(skip) {
  if (calm()) return () => {
  };
  const before = new Map(cards().map((card) => [idOf(card), [card.getBoundingClientRect(), card.dataset.monster && ghostOf(card)]]));
  const life = new Map(counters().map((counter) => [playerOf(counter), Number(counter.dataset.lp)]));
  const wasWon = won();
  return () => {
    const [striker, struck] = won() && !wasWon ? JSON.parse(won().dataset.win) : [];
    const delay = striker ? IMPACT_MS : 0;
    const shown = new Map(cards().map((card) => [idOf(card), card]));
    const boxOf = (id) => shown.get(id)?.getBoundingClientRect() ?? before.get(id)?.[0];
    const [from, to] = striker ? [boxOf(striker), boxOf(struck) ?? document.querySelector("[data-zone=defender]").getBoundingClientRect()] : [];
    for (const [id, card] of shown) {
      const [was, ghost] = before.get(id) ?? [];
      const now = card.getBoundingClientRect();
      if (!was) card.querySelector(".face").animate({ scale: [1.5, 0.95, 1], filter: ["brightness(3)", "none"] }, 400);
      else if (ghost && id !== skip && (was.x !== now.x || was.y !== now.y)) {
        card.animate({ translate: [translate({ x: was.x - now.x, y: was.y - now.y }), "0 0"] }, { duration: 350, easing: "ease-out" });
      }
    }
    const broken = /* @__PURE__ */ new Map();
    for (const [id, [, ghost]] of before) if (ghost && id !== skip && !shown.has(id)) broken.set(id, shatter(ghost, delay));
    if (from) strike(shown.has(striker) ? [shown.get(striker)] : broken.get(striker) ?? [], from, to);
    for (const counter of counters()) {
      const was = life.get(playerOf(counter));
      if (Number(counter.dataset.lp) - was) showChange(counter, was, delay);
    }
  };
}

// js/board/queue.js
var waiting = [];
var running = false;
var paused = false;
var isWork = ({ action }) => !["select", "inspect", "resume", "tab"].includes(action.do);
var duel = () => document.querySelector("[data-duel]");
var stateInput = (name) => duel().querySelector(`[data-state] [name=${name}]`);
var isWaiting = (action) => waiting.some((entry) => entry.json === JSON.stringify(action));
function send(action, settle) {
  document.dispatchEvent(new CustomEvent("duel:sending", { detail: action }));
  waiting.push({ action, json: JSON.stringify(action), settle });
  if (!running) run();
}
var retry = () => paused && run();
async function run() {
  if (!paused) hideNotice();
  [running, paused] = [true, false];
  duel().setAttribute("aria-busy", "true");
  while (waiting.length) {
    const failure = await post(waiting[0]);
    paused = failure?.passing;
    if (failure?.soon) setTimeout(retry, 1e3);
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
function stayOnPage(ctx) {
  if (ctx.response.status === 403) [ctx.signIn, ctx.hx.redirect] = [ctx.hx.redirect, void 0];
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
  listen("htmx:before:request", (event) => ctx = event.detail.ctx);
  listen("htmx:after:request", () => stayOnPage(ctx));
  listen("htmx:before:swap", () => glide = watchCards(action.do === "drop" && action.card));
  await htmx.ajax("POST", source.dataset.duel, { source, values, swap: "none" });
  listening.abort();
  const failure = failureOf(ctx);
  if (failure) return failure;
  glide?.();
  const news = [...source.querySelectorAll("[data-announce]")].filter((element) => !spoken.has(element));
  if (news.length) announce(news.map((element) => element.textContent.trim()).join("\n"));
  source.dispatchEvent(new CustomEvent("duel:swapped", { bubbles: true, detail: action }));
}
addEventListener("beforeunload", (event) => {
  if (waiting.some(isWork)) event.preventDefault();
});

// js/board/forms.js
var PAUSE_MS = 600;
var unsent = /* @__PURE__ */ new Set();
var timer;
var inputsOf = (form) => [...form.querySelectorAll("input")];
var isAtOnce = (form) => form.dataset.counts === "at-once";
var editedInputs = (form) => inputsOf(form).filter((input) => input.value !== input.defaultValue);
var editedForms = () => [...document.querySelectorAll("form[data-counts]")].filter((form) => editedInputs(form).length);
var isDue = (form) => unsent.has(form) && isAtOnce(form) && form.checkValidity();
function actionOf(control, entries) {
  const action = JSON.parse(control.dataset.action);
  for (const [name, value] of entries ?? []) ((action.fields ??= {})[name] ??= []).push(value);
  return action;
}
function sendForm(form) {
  const sent = inputsOf(form).map((input) => [input, input.value]);
  send(actionOf(form, new FormData(form)), (taken) => {
    if (taken && isAtOnce(form)) {
      for (const [input, value] of sent) if (input.value === value) input.defaultValue = value;
    }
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
    const others = [...unsent].filter((other) => other !== form);
    unsent.clear();
    if (form.isConnected) sendForm(form);
    for (const other of others) unsent.add(other);
  }, PAUSE_MS);
});
document.addEventListener("duel:sending", ({ detail: action }) => action.do === "text" || sendTyped());
addEventListener("submit", ({ target }) => unsent.delete(target), { capture: true });
addEventListener("click", ({ target }) => {
  const control = target.closest("a, button");
  if (control?.form?.matches("[data-counts]")) control.dataset.action && unsent.delete(control.form);
  else if (control) sendTyped();
}, { capture: true });
addEventListener("keydown", ({ key: key2, target }) => key2 === "Escape" && target.form?.matches("[data-counts]") && target.form.reset());
document.addEventListener("htmx:before:swap", ({ detail: { tasks } }) => {
  for (const form of document.querySelectorAll("form[data-counts=at-once]")) {
    if (!unsent.has(form) && !form.contains(document.activeElement)) continue;
    for (const task of tasks) if (task.type === "oob" && task.target.contains(form)) task.swapSpec.style = "outerMorph";
  }
});
document.addEventListener("htmx:before:morph:attr", (event) => {
  if (event.detail.attrName === "value" && unsent.has(event.target.form)) event.preventDefault();
});

// js/board/moving.js
var DRAG_THRESHOLD = 4;
var held;
var drag;
var justDragged = false;
var describe = ({ dataset }) => ({ from: dataset.from ?? "field", card: dataset.trayCard ?? dataset.monster });
var same = (one, other) => one?.from === other.from && one.card === other.card;
var elementOf = (which) => all("[data-zones]").find((card) => same(which, describe(card)));
function paint() {
  const card = held && elementOf(held);
  if (!card && !drag?.ghost) held = null;
  const zones = card?.dataset.zones.split(" ") ?? [];
  for (const zone of all("[data-zone]")) zone.classList.toggle("lit", zones.includes(zone.dataset.zone));
  for (const each of all("[data-zones]")) {
    each.classList.toggle("selected", each === card && !drag?.ghost);
    each.classList.toggle("lifted", each === card && Boolean(drag?.ghost));
  }
  duel()?.classList.toggle("choosing", Boolean(card) && !drag?.ghost);
}
var isHolding = () => Boolean(held);
var shownPanel = () => document.querySelector("#panel:not([hidden])");
function letGo({ refocus = false, keepPanel = false } = {}) {
  if (refocus && held) elementOf(held)?.focus();
  held = null;
  if (!keepPanel) document.getElementById("panel")?.setAttribute("hidden", "");
  paint();
}
function placeUnder(element) {
  const zone = element?.closest("[data-zone]");
  if (!zone) return null;
  const slot = element.closest(".slot");
  return {
    zone: zone.dataset.zone,
    slot: slot ? [...zone.children].indexOf(slot) + 1 : void 0,
    onto: slot?.firstElementChild?.dataset.monster
  };
}
function drop(place, ghost) {
  const which = held;
  letGo();
  ghost?.classList.add("sent");
  send({ do: "drop", ...which, ...place }, (taken) => {
    if (ghost) taken ? ghost.remove() : snapBack(ghost, elementOf(which) ?? ghost);
  });
}
function markUnder(element) {
  for (const each of all(".under")) each.classList.remove("under");
  for (const each of [element?.closest("[data-zone]"), element?.closest(".slot")]) each?.classList.add("under");
}
document.addEventListener("pointerdown", (event) => {
  justDragged = false;
  const card = event.target.closest("[data-zones]");
  if (!card || event.button || drag?.ghost) return;
  const box = card.getBoundingClientRect();
  drag = { pointer: event.pointerId, which: describe(card), x: event.clientX, y: event.clientY, box };
});
document.addEventListener("pointermove", (event) => {
  if (drag?.pointer !== event.pointerId) return;
  const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
  if (!drag.ghost) {
    const card = elementOf(drag.which);
    if (!card || Math.hypot(dx, dy) < DRAG_THRESHOLD * (event.pointerType === "mouse" ? 1 : 2)) return;
    drag.ghost = document.body.appendChild(ghostOf(card));
    held = drag.which;
    paint();
  }
  drag.ghost.style.translate = `${drag.box.x + dx}px ${drag.box.y + dy}px`;
  markUnder(document.elementFromPoint(event.clientX, event.clientY));
});
function endDrag(event) {
  if (drag?.pointer !== event.pointerId) return;
  const { ghost, which, x } = drag;
  drag = null;
  if (!ghost) return;
  justDragged = true;
  markUnder(null);
  held = which;
  const under = event.type === "pointerup" ? document.elementFromPoint(event.clientX, event.clientY) : null;
  const place = placeUnder(under);
  if (place && !(which.from === "field" && place.onto === which.card)) return drop(place, ghost);
  const strip2 = which.from !== "field" && under?.closest(".strip");
  if (strip2 && Math.abs(x - event.clientX) > strip2.clientWidth / 4) strip2.scrollLeft += Math.sign(x - event.clientX) * strip2.clientWidth;
  snapBack(ghost, elementOf(which) ?? ghost);
  letGo();
}
document.addEventListener("pointerup", endDrag);
document.addEventListener("pointercancel", endDrag);
document.addEventListener("touchmove", (event) => event.target.closest("[data-zones]") && event.preventDefault(), { passive: false });
function pickUp(card, byKeyboard) {
  held = describe(card);
  paint();
  if (byKeyboard) document.querySelector(".lit > .place")?.focus();
  send({ do: "select", ...held });
}
document.addEventListener("click", ({ target, detail }) => {
  if (justDragged && detail) return;
  const card = target.closest("[data-zones]");
  if (card && same(held, describe(card))) return letGo();
  if (held && card?.closest("[data-kind=duel] .lit")) send({ do: "select", ...held, onto: card.dataset.monster });
  else if (card) pickUp(card, !detail);
  else if (held && target.closest("[data-monster]")) letGo();
  else if (held && target.closest("[data-zone]")) drop(placeUnder(target));
});
document.addEventListener("keydown", (event) => {
  const { key: key2, target } = event;
  if (key2 === "Escape") return letGo({ refocus: true });
  if (!held) return;
  const places = all(".lit > .place");
  const panel = shownPanel();
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[key2];
  if (step && places.includes(target)) places.at((places.indexOf(target) + step) % places.length).focus();
  else if (key2 === "Tab" && !event.shiftKey && places.includes(target) && panel) panel.focus();
  else if ((key2 === "Enter" || key2 === " ") && target.matches("[data-zone]")) drop(placeUnder(target));
  else return;
  event.preventDefault();
});

// js/board/player.js
import { announce as announce2 } from "./page.js";
var FRAME_MS = 1700;
var frameTimer;
var player = () => document.querySelector("[data-player]");
var frames = () => player().querySelectorAll(":scope > template");
var frameShown = () => Number(player().dataset.at);
async function showFrame(index, { glides = true } = {}) {
  const frame = frames()[index];
  if (!frame) return;
  player().dataset.at = index;
  const glide = glides && watchCards();
  await htmx.swap({ text: frame.innerHTML, sourceElement: player(), target: player(), swap: "none" });
  if (glide) glide();
}
function setPlaying(playing) {
  clearInterval(frameTimer);
  const running2 = player();
  running2.querySelector("[data-play]")?.setAttribute("aria-pressed", playing);
  if (!playing) return;
  if (frameShown() === frames().length - 1) showFrame(0, { glides: false });
  frameTimer = setInterval(() => {
    if (!running2.isConnected) return clearInterval(frameTimer);
    showFrame(frameShown() + 1);
    if (frameShown() === frames().length - 1) setPlaying(false);
  }, FRAME_MS);
}
function startPlayer() {
  if (!player()?.hasAttribute("data-autoplay")) return;
  player().removeAttribute("data-autoplay");
  if (frames().length && !calm()) setPlaying(true);
}
document.addEventListener("click", async ({ target }) => {
  const play = target.closest("[data-play]");
  if (play) return setPlaying(play.getAttribute("aria-pressed") === "false");
  const { step, frame } = target.closest("[data-step], [data-frame]")?.dataset ?? {};
  if (!(step ?? frame) || !player()) return;
  setPlaying(false);
  await showFrame(step ? frameShown() + Number(step) : Number(frame));
  announce2(document.querySelector("#moment p").textContent);
});

// js/board/tray.js
var strip = () => document.querySelector(".strip");
var shownCards = () => [...strip()?.querySelectorAll(".card") ?? []];
function arrangeTray() {
  const cards2 = shownCards();
  const stop = cards2.includes(document.activeElement) ? document.activeElement : cards2.find((card) => card.offsetLeft >= strip().offsetLeft + strip().scrollLeft - 1);
  for (const card of cards2) card.tabIndex = card === (stop ?? cards2[0]) || cards2.length <= 4 ? 0 : -1;
}
document.addEventListener("click", ({ target }) => {
  const direction = Number(target.closest("[data-page]")?.dataset.page);
  if (target.closest(".tab")) strip().scrollLeft = 0;
  if (!direction) return;
  const { scrollLeft, scrollWidth, clientWidth } = strip();
  const atEnd = direction > 0 ? scrollLeft + clientWidth >= scrollWidth - 2 : scrollLeft < 2;
  strip().scrollLeft = atEnd ? scrollWidth * (direction < 0) : scrollLeft + direction * clientWidth;
  arrangeTray();
});
document.addEventListener("keydown", (event) => {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  const cards2 = shownCards();
  if (!step || !cards2.includes(event.target)) return;
  event.preventDefault();
  cards2.at((cards2.indexOf(event.target) + step) % cards2.length).focus();
  arrangeTray();
});

// js/board/undo.js
import { keep, recall } from "./page.js";
var key = () => `undo ${location.pathname} ${new URLSearchParams(location.search).get("id")}`;
var position = () => stateInput("scenario").value + stateInput("stack").value;
var checkpoints = () => ({ position: position(), past: stateInput("past").value });
var isSandbox = () => duel()?.hasAttribute("data-address");
function keepUndo() {
  if (isSandbox()) history.replaceState({ undo: checkpoints() }, "");
  else keep(key(), checkpoints());
}
function restoreUndo() {
  const kept = history.state?.undo ?? recall(key());
  if (isSandbox()) keep(key(), null);
  if (!kept?.past || kept.position !== position()) return;
  stateInput("past").value = kept.past;
  duel().querySelector(`[data-action='{"do":"undo"}']`).disabled = false;
  keepUndo();
}
document.addEventListener("click", ({ target }) => target.closest("[data-language]") && isSandbox() && keep(key(), checkpoints()));

// js/board/index.js
function act(control, entries, pressed = control) {
  const action = actionOf(control, entries);
  if (isWaiting(action) && !control.hasAttribute("data-repeat")) return;
  if (isHolding()) letGo({ keepPanel: Boolean(control.closest("#panel")) });
  send(action, showWaiting(pressed));
}
document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-action]");
  if (button) act(button);
  if (!target.closest("[data-close]")) return;
  letGo({ refocus: true });
  keepFocus();
});
document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-action]")) return;
  event.preventDefault();
  act(event.target, new FormData(event.target, event.submitter), event.submitter);
});
document.addEventListener("change", ({ target }) => {
  if (target.matches("select[data-action]")) act(target, [[target.name, target.value]]);
  else if (target.form?.matches("[data-sends-changes]")) act(target.form, new FormData(target.form), target);
});
function keepFocus() {
  const focused = document.activeElement;
  if (focused !== document.body && focused.offsetParent && !focused.disabled) return;
  (shownPanel() ?? document.getElementById("feedback"))?.focus({ preventScroll: true });
}
function updated(href) {
  const address = new URL(href);
  address.pathname = duel().dataset.address || address.pathname;
  address.searchParams.delete("packed");
  for (const { name, value } of duel().querySelectorAll("[data-in-address]")) {
    value ? address.searchParams.set(name, value) : address.searchParams.delete(name);
  }
  return address.href;
}
function followInAddresses() {
  const wayBack = document.getElementById("on-site");
  if (wayBack) wayBack.href = updated(wayBack.href);
  if (!duel().hasAttribute("data-address")) return;
  const address = updated(location);
  if (address.length < 65e3) history.replaceState(null, "", address);
}
document.addEventListener("duel:swapped", ({ detail: action }) => {
  if (action.do === "select") {
    if (!isHolding()) letGo();
  } else if (shownPanel() && !document.activeElement.matches("textarea, [data-sends-changes] *")) shownPanel().focus({ preventScroll: true });
  shownPanel()?.querySelector("[data-sends-changes]")?.scrollIntoView({ block: "nearest" });
  paint();
  arrangeTray();
  startPlayer();
  keepFocus();
  followInAddresses();
  if (stateInput("past")) keepUndo();
});
function openBoard() {
  if (duel() && stateInput("past")) restoreUndo();
  arrangeTray();
  startPlayer();
}
document.addEventListener("duel:opened", openBoard);
openBoard();
export {
  actionOf,
  calm,
  duel,
  editedForms,
  editedInputs,
  isDue,
  isHolding,
  retry,
  send,
  stateInput
};
