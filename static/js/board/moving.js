// Picking a card up and putting it down: by dragging, by two taps, or by keyboard.
// The server says where a card may go (data-zones) and rules on every drop.
import { all, ghostOf, snapBack } from "./motion.js";
import { duel, send } from "./queue.js";

const DRAG_THRESHOLD = 4;
let held; // { from, card }: kept by name, because a swap may replace the element
let drag;
let justDragged = false;

const describe = ({ dataset }) => ({ from: dataset.from ?? "field", card: dataset.trayCard ?? dataset.monster });
const same = (one, other) => one?.from === other.from && one.card === other.card;
const elementOf = (which) => all("[data-zones]").find((card) => same(which, describe(card)));

export function paint() {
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

export const isHolding = () => Boolean(held);
export const shownPanel = () => document.querySelector("#panel:not([hidden])");

export function letGo({ refocus = false, keepPanel = false } = {}) {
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
    slot: slot ? [...zone.children].indexOf(slot) + 1 : undefined,
    onto: slot?.firstElementChild?.dataset.monster,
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
  // A swipe along the tray turns its page.
  const strip = which.from !== "field" && under?.closest(".strip");
  if (strip && Math.abs(x - event.clientX) > strip.clientWidth / 4) strip.scrollLeft += Math.sign(x - event.clientX) * strip.clientWidth;
  snapBack(ghost, elementOf(which) ?? ghost);
  letGo();
}
document.addEventListener("pointerup", endDrag);
document.addEventListener("pointercancel", endDrag);

// Chromium takes a quick drag for a fling, and then swallows the tap that follows it.
document.addEventListener("touchmove", (event) => event.target.closest("[data-zones]") && event.preventDefault(), { passive: false });

function pickUp(card, byKeyboard) {
  held = describe(card);
  paint();
  if (byKeyboard) document.querySelector(".lit > .place")?.focus();
  send({ do: "select", ...held });
}

// Taps, clicks and the keyboard's Enter and Space all arrive here.
document.addEventListener("click", ({ target, detail }) => {
  if (justDragged && detail) return;
  const card = target.closest("[data-zones]");
  if (card && same(held, describe(card))) return letGo();
  // A tap on a card never makes a move. It reads the card, or in a puzzle aims the held one: its panel offers the move.
  if (held && card?.closest("[data-kind=duel] .lit")) send({ do: "select", ...held, onto: card.dataset.monster });
  else if (card) pickUp(card, !detail);
  else if (held && target.closest("[data-monster]")) letGo();
  else if (held && target.closest("[data-zone]")) drop(placeUnder(target));
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape") return letGo({ refocus: true });
  if (!held) return;
  const places = all(".lit > .place");
  const panel = shownPanel();
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[key];
  if (step && places.includes(target)) places.at((places.indexOf(target) + step) % places.length).focus();
  else if (key === "Tab" && !event.shiftKey && places.includes(target) && panel) panel.focus();
  else if ((key === "Enter" || key === " ") && target.matches("[data-zone]")) drop(placeUnder(target));
  else return;
  event.preventDefault();
});
