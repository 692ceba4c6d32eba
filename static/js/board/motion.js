// Shows what a swap has changed: cards arrive, glide and shatter, and LP fall.
export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const all = (selector) => [...document.querySelectorAll(selector)];
const cards = () => all("[data-monster], [data-link]");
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

export function vanish(ghost, keyframe) {
  if (calm()) return ghost.remove();
  ghost.animate(keyframe, { duration: 280, easing: "ease-out" }).onfinish = () => ghost.remove();
}

export function snapBack(ghost, card) {
  vanish(ghost, card.isConnected ? { translate: translate(card.getBoundingClientRect()) } : { opacity: 0 });
}

// Two halves fly apart.
function shatter(ghost) {
  for (const way of [-1, 1]) {
    const half = document.body.appendChild(ghost.cloneNode(true));
    const edge = `${50 + way * 60}%`;
    half.style.clipPath = `polygon(${edge} 0, 60% 0, 40% 35%, 60% 60%, 40% 100%, ${edge} 100%)`;
    const end = { opacity: 0, filter: "brightness(2)", transform: `translate(${way * 35}%, 20%) rotate(${way * 20}deg)` };
    half.animate(end, { duration: 500, easing: "ease-in" }).onfinish = () => half.remove();
  }
}

function showChange(counter, change) {
  const note = counter.parentNode.appendChild(document.createElement("ins"));
  note.ariaHidden = true;
  note.textContent = (change < 0 ? "−" : "+") + Math.abs(change);
  note.animate({ scale: [2, 1, 1, 1], opacity: [0, 1, 1, 0] }, 1200).onfinish = () => note.remove();
}

// Call before a swap; call what it returns afterwards. `skip` names a card that the user has moved already.
export function watchCards(skip) {
  if (calm()) return () => {};
  const before = new Map(cards().map((card) => [idOf(card), [card.getBoundingClientRect(), card.dataset.monster && ghostOf(card)]]));
  const life = all("[data-lp]").map(({ dataset }) => dataset.lp);
  return () => {
    for (const card of cards()) {
      const [was, ghost] = before.get(idOf(card)) ?? [];
      before.delete(idOf(card));
      const now = card.getBoundingClientRect();
      if (!was) card.querySelector(".face").animate({ scale: [1.5, 0.95, 1], filter: ["brightness(3)", "none"] }, 400);
      else if (ghost && idOf(card) !== skip && (was.x !== now.x || was.y !== now.y)) {
        card.animate({ translate: [translate({ x: was.x - now.x, y: was.y - now.y }), "0 0"] }, { duration: 350, easing: "ease-out" });
      }
    }
    before.delete(skip);
    for (const [, ghost] of before.values()) if (ghost) shatter(ghost);
    all("[data-lp]").forEach((counter, index) => {
      const change = counter.dataset.lp - life[index];
      if (change) showChange(counter, change);
    });
  };
}
