// Sends what is typed to the server's card search: from the tray, and from fields that suggest names.
import { send } from "../bundles/board.js";
import { showNotice } from "../bundles/page.js";

const LARGEST_DECK_FILE = 100_000;
const PAUSE_MS = 120;
const traySearch = () => document.getElementById("tray-search");
const suggestionsOf = (field) => document.getElementById(`${field.id}-suggestions`);
let searching = false;
let timer;

// One search at a time: what is typed meanwhile goes out as one more.
function searchTray() {
  if (searching) return;
  const q = traySearch().value;
  searching = true;
  send({ do: "search", q }, (taken) => {
    searching = false;
    document.querySelector(".strip").scrollLeft = 0;
    if (traySearch().value !== q) searchTray();
    else if (taken && /ydke:\/\//i.test(q)) traySearch().value = "";
  });
}

async function suggest(field) {
  const q = field.value;
  // Suggestions are only a help: without them, the form still takes the name.
  const response = await fetch(`${field.dataset.suggest}&${new URLSearchParams({ q })}`).catch(() => null);
  const html = response?.ok ? await response.text() : "";
  if (field.isConnected && field.value === q) suggestionsOf(field).innerHTML = html.trim();
}

document.addEventListener("input", ({ target }) => {
  if (target === traySearch()) searchTray();
  if (!target.dataset.suggest) return;
  clearTimeout(timer);
  timer = setTimeout(suggest, PAUSE_MS, target);
});

document.addEventListener("click", ({ target }) => {
  if (target.closest(".tab")) traySearch().value = "";
  const picked = target.closest("[data-suggestion]");
  if (!picked) return;
  const controls = [...picked.form.elements].filter((control) => !control.dataset.suggestion);
  const field = controls.find((control) => suggestionsOf(control) === picked.parentElement);
  field.value = picked.dataset.suggestion;
  controls[controls.indexOf(field) + 1].focus();
  suggestionsOf(field).replaceChildren();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target !== traySearch()) return;
  // On a phone, this puts the keyboard away.
  document.querySelector(".strip button")?.focus();
  event.preventDefault();
});

document.addEventListener("change", ({ target }) => {
  const file = target.matches("[data-deck-file]") && target.files[0];
  if (!file) return;
  if (file.size > LARGEST_DECK_FILE) return showNotice(target.dataset.tooLarge);
  // Unlike `file.text()`, a FileReader knows UTF-16.
  const reader = new FileReader();
  reader.onload = () => {
    target.form.elements.deck.value = reader.result;
    target.form.requestSubmit();
  };
  reader.readAsText(file);
});

// On the window, so that it comes after the board script has focused the panel.
addEventListener("duel:swapped", ({ detail: action }) => {
  // Once the hit is played, the verdict needs the room.
  if (action.do !== "search" && action.do !== "select") document.querySelector(".best-hit")?.remove();
  // The search that the page was opened with is no part of the position.
  const address = new URL(location);
  if (address.searchParams.has("q")) {
    address.searchParams.delete("q");
    history.replaceState(history.state, "", address);
  }
  if (action.do === "deck") document.querySelector(".table").scrollIntoView({ block: "nearest" });
  if (action.do === "deck") [traySearch().value, document.querySelector(".strip").scrollLeft] = ["", 0];
});

// The projector has no tray until its board is made live.
if (traySearch()) traySearch().value = document.querySelector("[data-state] [name=q]").value;
