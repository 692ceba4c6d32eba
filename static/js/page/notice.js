// Messages for the user: the notice at the foot of the page, and what a screen reader hears.
const notice = document.getElementById("notice");
const resendButton = notice.querySelector("[data-resend]");
const dismissButton = notice.querySelector("[data-dismiss]");
const signInLink = notice.querySelector("a");
let onResend;

export const wording = notice.dataset;

function say(regionId, text) {
  // A new node, so that the same text twice in a row is read twice.
  document.getElementById(regionId).replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

export const announce = (text) => say("announcer", text);

// `signIn` is the address at which to sign in before sending again.
export function showNotice(text, resend, signIn) {
  // A retry or a poll that fails in the same way is no news.
  if (!resend === !onResend && !notice.hidden && notice.firstElementChild.textContent === text) return void (onResend = resend);
  signInLink.hidden = !signIn;
  if (signIn) signInLink.href = signIn;
  notice.firstElementChild.textContent = text;
  onResend = resend;
  resendButton.hidden = !resend;
  dismissButton.hidden = Boolean(resend);
  notice.hidden = false;
  say("alarm", text);
  if (resend && !document.activeElement.matches("input, textarea")) resendButton.focus({ preventScroll: true });
}

export function hideNotice() {
  notice.hidden = true;
  document.getElementById("alarm").replaceChildren();
}

// Why an htmx request failed, and whether sending it again can help; null if it did not fail.
export function failureOf(ctx) {
  const status = ctx.text === undefined ? 0 : ctx.response.status;
  if (status && status < 400) return null;
  if (ctx.signIn) return { text: wording.signedOut, passing: true, signIn: ctx.signIn };
  // Only the trainer's own refusals are plain text; a proxy would answer with a page.
  const worded = status && ctx.response.headers.get("Content-Type")?.startsWith("text/plain") && ctx.text;
  const passing = !status || status >= 500 || status === 429 || ctx.tokenRenewed;
  const soon = status && ctx.response.headers.has("X-Send-Again");
  return { soon, text: worded || (status ? wording.failed : wording.offline), passing, refused: Boolean(worded) && !passing };
}

resendButton.addEventListener("click", () => {
  hideNotice();
  onResend();
});
dismissButton.addEventListener("click", hideNotice);
// A refusal has been read once the user goes on, and must not cover what they reach for.
for (const name of ["pointerdown", "keydown"]) {
  document.addEventListener(name, ({ target }) => !notice.hidden && !onResend && !notice.contains(target) && hideNotice());
}
