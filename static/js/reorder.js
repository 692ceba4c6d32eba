// Dragging a question by its grip sends the row's own form for moving it. The arrows serve the keyboard.
const list = document.querySelector(".question-rows");

Sortable.create(list, {
  handle: ".grip",
  // One behaviour for mouse and finger, without the browser's own drag and drop.
  forceFallback: true,
  animation: matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 150,
  onUpdate({ item, newIndex }) {
    const button = item.querySelector("[name=dropped]");
    button.value = list.start + newIndex;
    button.form.requestSubmit(button);
  },
});
