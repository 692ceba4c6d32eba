// What every page needs: its marks on requests, failed requests, the menu, the language switch and copy buttons.
import { announce, failureOf, hideNotice, showNotice } from "./notice.js";

// For the scripts outside this bundle.
export { announce, failureOf, hideNotice, showNotice, wording } from "./notice.js";
export { keep, keptUnder, recall } from "./storage.js";
export { showWaiting } from "./taps.js";

// The back button must show what is stored now, not the page as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const menuButton = document.querySelector(".menu-button");
const showMenu = (open) => menuButton?.setAttribute("aria-expanded", open);
addEventListener("keydown", ({ key }) => key === "Escape" && showMenu(false));
addEventListener("pointerdown", ({ target }) => target.closest(".menu-button, #site-menu") || showMenu(false));
menuButton?.addEventListener("click", () => showMenu(menuButton.getAttribute("aria-expanded") === "false"));

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.request.headers["X-CSRFToken"] = document.querySelector("[name=csrf-token]").content;
  ctx.request.headers["X-Learner"] = document.querySelector("[name=learner-mark]").content;
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const source = ctx.sourceElement;
  // The board reports its own failures, and a poll tries again by itself unless the page is another learner's.
  if (source.matches("[data-duel]") || (source.matches("[data-poll]") && ctx.response?.status !== 409)) return;
  const failure = failureOf(ctx);
  if (!failure) return hideNotice();
  const { method, action } = ctx.request;
  const resend = () => htmx.ajax(method, action, { source, event: ctx.sourceEvent });
  showNotice(failure.text, failure.passing && source.isConnected && resend);
});

document.addEventListener("click", ({ target }) => {
  const language = target.closest("[data-language]");
  if (language) {
    // The address may have changed since the page was drawn.
    const address = new URL(location);
    address.searchParams.set("lang", language.dataset.language);
    language.href = address;
  }
  const copy = target.closest("[data-copy]");
  if (copy) {
    document.getElementById(copy.dataset.copy).select();
    // Plain HTTP in a classroom has no navigator.clipboard.
    if (document.execCommand("copy")) announce((copy.textContent = copy.dataset.copied));
  }
});
