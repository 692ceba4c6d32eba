// What a board needs in another site's frame.

// A sandboxed frame fires no submit event unless it may send forms, although ours never leave the page.
document.addEventListener("click", (event) => {
  const submitter = event.target.closest("button");
  if (submitter?.type !== "submit" || !submitter.form?.matches("[data-action]")) return;
  event.preventDefault();
  if (submitter.formNoValidate || submitter.form.reportValidity()) {
    submitter.form.dispatchEvent(new SubmitEvent("submit", { submitter, bubbles: true, cancelable: true }));
  }
});
