// What a tab remembers across its pages; in "localStorage" it outlasts the tab.
// A browser may refuse storage, or have no room left. An embed uses none.
const isEmbed = document.documentElement.hasAttribute("data-embed");

export function recall(key, storage = "sessionStorage") {
  if (isEmbed) return;
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {}
}

export function keep(key, value, storage = "sessionStorage") {
  if (isEmbed) return;
  try {
    value ? window[storage].setItem(key, JSON.stringify(value)) : window[storage].removeItem(key);
  } catch {}
}

// The entries of "localStorage" whose keys begin so.
export function keptUnder(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => [key, recall(key, "localStorage")]);
  } catch {
    return [];
  }
}
