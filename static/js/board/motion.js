// Shows what a swap has changed: cards arrive, glide and shatter, and LP fall.
export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

const IMPACT_MS = 300;

export const all = (selector) => [...document.querySelectorAll(selector)];
const cards = () => all("[data-monster], [data-link]");
const counters = () => all("[data-lp]");
const playerOf = (counter) => counter.parentNode.firstElementChild.id;
const won = () => document.querySelector("[data-win]");
const idOf = ({ dataset }) => dataset.monster ?? dataset.link;
const translate = ({ x, y }) => `${x}px ${y}px`;

// A copy of a card that floats above the page.
export function ghostOf(card) {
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

export function snapBack(ghost, card) {
  vanish(ghost, card.isConnected ? { translate: translate(card.getBoundingClientRect()) } : { opacity: 0 });
}

// Two halves fly apart.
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

// The page has the new LP at once. Only what is seen counts towards them.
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

// A winning move's last blow: the attacker draws back and strikes, and the mat shakes.
function strike(pieces, from, to) {
  const at = (share) => `translate(${(to.x + to.width / 2 - from.x - from.width / 2) * share}px, ${(to.y - from.y) * share}px)`;
  const swing = [{ transform: at(0) }, { transform: at(-0.12), offset: 0.3, easing: "ease-in" }, { transform: at(0.72), offset: 0.5, easing: "ease-out" }, { transform: at(0) }];
  for (const piece of pieces) piece.animate(swing.map((step) => ({ ...step, zIndex: 5 })), { duration: 2 * IMPACT_MS, composite: "add" });
  won().animate({ translate: ["0 0", "-4px 3px", "4px -2px", "-2px 1px", "0 0"] }, { duration: 260, delay: IMPACT_MS });
}

// Call before a swap; call what it returns afterwards. `skip` names a card that the user has moved already.
export function watchCards(skip) {
  if (calm()) return () => {};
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
    const broken = new Map();
    for (const [id, [, ghost]] of before) if (ghost && id !== skip && !shown.has(id)) broken.set(id, shatter(ghost, delay));
    if (from) strike(shown.has(striker) ? [shown.get(striker)] : (broken.get(striker) ?? []), from, to);
    for (const counter of counters()) {
      const was = life.get(playerOf(counter));
      if (Number(counter.dataset.lp) - was) showChange(counter, was, delay);
    }
  };
}
