// The tray: paging, searching, and one tab stop for all its cards.
const strip = () => document.querySelector(".strip");
const shownCards = () => [...(strip()?.querySelectorAll(".card:not([hidden])") ?? [])];
const folded = (text) => text.normalize("NFD").replace(/[^\p{L}\p{N} ]/gu, "").toLowerCase();

export function arrangeTray() {
  const words = folded(document.getElementById("tray-search")?.value ?? "").split(" ");
  for (const card of strip()?.children ?? []) card.hidden = !words.every((word) => folded(card.dataset.names).includes(word));
  const cards = shownCards();
  const stop = cards.includes(document.activeElement) ? document.activeElement : cards.find((card) => card.offsetLeft >= strip().offsetLeft + strip().scrollLeft - 1);
  for (const card of cards) card.tabIndex = card === (stop ?? cards[0]) || cards.length <= 4 ? 0 : -1;
}

document.addEventListener("input", ({ target }) => target.id === "tray-search" && arrangeTray());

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
