// Steps through a timeline whose frames the server has put into templates.
import { announce } from "../../bundles/page.js";
import { calm, watchCards } from "./motion.js";

const FRAME_MS = 1700;
let frameTimer;

const player = () => document.querySelector("[data-player]");
const frames = () => player().querySelectorAll(":scope > template");
const frameShown = () => Number(player().dataset.at);

async function showFrame(index, { glides = true } = {}) {
  const frame = frames()[index];
  if (!frame) return;
  player().dataset.at = index;
  const glide = glides && watchCards();
  await htmx.swap({ text: frame.innerHTML, sourceElement: player(), target: player(), swap: "none" });
  if (glide) glide();
}

function setPlaying(playing) {
  clearInterval(frameTimer);
  const running = player();
  running.querySelector("[data-play]")?.setAttribute("aria-pressed", playing);
  if (!playing) return;
  if (frameShown() === frames().length - 1) showFrame(0, { glides: false });
  frameTimer = setInterval(() => {
    if (!running.isConnected) return clearInterval(frameTimer);
    showFrame(frameShown() + 1);
    if (frameShown() === frames().length - 1) setPlaying(false);
  }, FRAME_MS);
}

export function startPlayer() {
  if (!player()?.hasAttribute("data-autoplay")) return;
  player().removeAttribute("data-autoplay");
  if (frames().length && !calm()) setPlaying(true);
}

document.addEventListener("click", async ({ target }) => {
  const play = target.closest("[data-play]");
  if (play) return setPlaying(play.getAttribute("aria-pressed") === "false");
  // data-step moves by one frame; data-frame, anywhere on the page, jumps to one.
  const { step, frame } = target.closest("[data-step], [data-frame]")?.dataset ?? {};
  if (!(step ?? frame) || !player()) return;
  setPlaying(false);
  await showFrame(step ? frameShown() + Number(step) : Number(frame));
  announce(document.querySelector("#moment p").textContent);
});
