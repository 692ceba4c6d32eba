// Cards glide from where they were to where a swap has put them.
export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

const monsters = () => [...document.querySelectorAll("[data-monster]")];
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

// Call before a swap; call what it returns afterwards. `skip` names a card that the user has moved already.
export function watchCards(skip) {
  if (calm()) return () => {};
  const before = new Map(monsters().map((card) => [card.dataset.monster, [card.getBoundingClientRect(), ghostOf(card)]]));
  return () => {
    for (const card of monsters()) {
      const [was] = before.get(card.dataset.monster) ?? [];
      before.delete(card.dataset.monster);
      const now = card.getBoundingClientRect();
      if (!was) card.animate({ opacity: [0.4, 1], scale: [1.25, 1] }, 280);
      else if (card.dataset.monster !== skip && (was.x !== now.x || was.y !== now.y)) {
        card.animate({ translate: [translate({ x: was.x - now.x, y: was.y - now.y }), "0 0"] }, { duration: 350, easing: "ease-out" });
      }
    }
    before.delete(skip);
    for (const [, ghost] of before.values()) vanish(document.body.appendChild(ghost), { opacity: 0, scale: 0.5 });
  };
}
