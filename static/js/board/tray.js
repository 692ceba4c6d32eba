// The tray: paging, and one tab stop for all its cards.
const strip = () => document.querySelector(".strip");
const shownCards = () => [...(strip()?.querySelectorAll(".card") ?? [])];

export function arrangeTray() {
  const cards = shownCards();
  const stop = cards.includes(document.activeElement) ? document.activeElement : cards.find((card) => card.offsetLeft >= strip().offsetLeft + strip().scrollLeft - 1);
  for (const card of cards) card.tabIndex = card === (stop ?? cards[0]) || cards.length <= 4 ? 0 : -1;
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
  const cards = shownCards();
  if (!step || !cards.includes(event.target)) return;
  event.preventDefault();
  cards.at((cards.indexOf(event.target) + step) % cards.length).focus();
  arrangeTray();
});
