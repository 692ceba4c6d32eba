// Built by scripts/bundle. Change its sources in static/js/ instead.

// js/page/notice.js
var notice = document.getElementById("notice");
var resendButton = notice.querySelector("[data-resend]");
var dismissButton = notice.querySelector("[data-dismiss]");
var signInLink = notice.querySelector("a");
var onResend;
var wording = notice.dataset;
function say(regionId, text) {
  document.getElementById(regionId).replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}
var announce = (text) => say("announcer", text);
function showNotice(text, resend, signIn) {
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
function hideNotice() {
  notice.hidden = true;
  document.getElementById("alarm").replaceChildren();
}
function failureOf(ctx) {
  const status = ctx.text === void 0 ? 0 : ctx.response.status;
  if (status && status < 400) return null;
  if (ctx.signIn) return { text: wording.signedOut, passing: true, signIn: ctx.signIn };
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
for (const name of ["pointerdown", "keydown"]) {
  document.addEventListener(name, ({ target }) => !notice.hidden && !onResend && !notice.contains(target) && hideNotice());
}

// js/page/storage.js
var isEmbed = document.documentElement.hasAttribute("data-embed");
function recall(key, storage = "sessionStorage") {
  if (isEmbed) return;
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
  }
}
function keep(key, value, storage = "sessionStorage") {
  if (isEmbed) return;
  try {
    value ? window[storage].setItem(key, JSON.stringify(value)) : window[storage].removeItem(key);
  } catch {
  }
}
function keptUnder(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => [key, recall(key, "localStorage")]);
  } catch {
    return [];
  }
}

// js/page/taps.js
var SHIELD_MS = 450;
var RECENT_MS = 15e3;
var UNSHIELDED = "[data-repeat], [data-step], [data-page], [data-zone], [data-zones], textarea, input:not([type=checkbox], [type=radio])";
var shield = Object.assign(document.createElement("div"), { className: "shield" });
var timer;
var tap = recall("tap");
function raiseShield() {
  if (!tap || Date.now() - tap.at > RECENT_MS) return;
  clearTimeout(timer);
  shield.remove();
  if (document.elementFromPoint(tap.x, tap.y)?.closest(UNSHIELDED)) return;
  shield.style.translate = `${tap.x}px ${tap.y}px`;
  document.body.append(shield);
  timer = setTimeout(() => shield.remove(), SHIELD_MS);
}
for (const name of ["pointerdown", "mousedown", "click"]) {
  shield.addEventListener(name, (event) => {
    event.preventDefault();
    event.stopPropagation();
  });
}
addEventListener("click", ({ target, detail, clientX: x, clientY: y }) => {
  if (!detail || target === shield) return;
  keep("tap", tap = { x, y, at: Date.now() });
  if (target.closest("a, button")) raiseShield();
}, { capture: true });
for (const name of ["htmx:after:swap", "duel:opened"]) addEventListener(name, raiseShield, { capture: true });
raiseShield();
function showWaiting(control) {
  control?.setAttribute("data-waiting", "");
  return () => control?.removeAttribute("data-waiting");
}
var waitForPage = (event, control) => event.defaultPrevented || setTimeout(showWaiting(control), 8e3);
addEventListener("submit", (event) => {
  waitForPage(event, event.submitter);
  if (event.target.method === "post") keep("unfinished", null);
});
addEventListener("click", (event) => waitForPage(event, event.target.closest("a.button:not([download], [target], [href^='#'])")));

// js/page/index.js
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
var menuButton = document.querySelector(".menu-button");
var showMenu = (open) => menuButton?.setAttribute("aria-expanded", open);
addEventListener("keydown", ({ key }) => key === "Escape" && showMenu(false));
addEventListener("pointerdown", ({ target }) => target.closest(".menu-button, #site-menu") || showMenu(false));
menuButton?.addEventListener("click", () => showMenu(menuButton.getAttribute("aria-expanded") === "false"));
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.request.headers["X-CSRFToken"] = document.querySelector("[name=csrf-token]").content;
  ctx.request.headers["X-Learner"] = document.querySelector("[name=learner-mark]").content;
});
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const source = ctx.sourceElement;
  if (source.matches("[data-duel]") || source.matches("[data-poll]") && ctx.response?.status !== 409) return;
  const failure = failureOf(ctx);
  if (!failure) return hideNotice();
  const { method, action } = ctx.request;
  const resend = () => htmx.ajax(method, action, { source, event: ctx.sourceEvent });
  showNotice(failure.text, failure.passing && source.isConnected && resend);
});
document.addEventListener("click", ({ target }) => {
  const language = target.closest("[data-language]");
  if (language) {
    const address = new URL(location);
    address.searchParams.set("lang", language.dataset.language);
    language.href = address;
  }
  const copy = target.closest("[data-copy]");
  if (copy) {
    document.getElementById(copy.dataset.copy).select();
    if (document.execCommand("copy")) announce(copy.textContent = copy.dataset.copied);
  }
});
export {
  announce,
  failureOf,
  hideNotice,
  keep,
  keptUnder,
  recall,
  showNotice,
  showWaiting,
  wording
};
