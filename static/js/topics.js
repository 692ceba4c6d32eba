// Opens the fold that the address names.
function openNamed() {
  const topic = document.querySelector(".topic:target");
  topic?.querySelector("details").setAttribute("open", "");
  topic?.scrollIntoView();
}
addEventListener("hashchange", openNamed);
addEventListener("load", openNamed);
