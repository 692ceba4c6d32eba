// Ticks outlast a search, a turn of the page and a reload, because the address holds them.
const find = document.getElementById("find");
const take = document.getElementById("take");
const boxes = [...document.querySelectorAll("[data-pick]")];
const picks = new Set(JSON.parse(take.dataset.picks));
let onlyTicked = false;

function addChoices(fields) {
  fields.delete("pick");
  for (const pick of picks) fields.append("pick", pick);
  for (const name of ["set", "title"]) fields.set(name, take.elements[name].value);
}

function showChoices() {
  for (const box of boxes) box.checked ? picks.add(box.value) : picks.delete(box.value);
  take.hidden = !picks.size;
  take.querySelector("[data-count]").textContent = picks.size;
  const address = new URL(location);
  addChoices(address.searchParams);
  history.replaceState(null, "", address);
}

for (const each of [...boxes, take]) each.addEventListener("change", showChoices);
document.querySelector("[data-tick-all]")?.addEventListener("click", () => {
  const all = boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = !all;
  showChoices();
});

take.addEventListener("formdata", ({ formData }) => addChoices(formData));
find.addEventListener("submit", ({ submitter }) => (onlyTicked = submitter?.hasAttribute("data-ticked")));
find.addEventListener("formdata", ({ formData }) => {
  addChoices(formData);
  if (onlyTicked) formData.set("ticked", "1");
});
