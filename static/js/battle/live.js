// The live battle screen: sending choices, focus and the connection's state.
import "./taps.js";
import "./clocks.js";
import "./cards.js";
import "./sheets.js";
import "./targets.js";
import { listenForKeys } from "./keys.js";
import { notify, withdraw } from "./notices.js";
import { finish, isPlaying } from "./playback.js";

const root = document.getElementById("battle");
const form = document.getElementById("answer");
const connection = document.getElementById("connection");
const controls = () => document.getElementById("controls");
const PATIENCE_MS = 5000;
let socket = null;
let focused = null;

function showConnection(text, tone) {
  Object.assign(connection, { hidden: false, textContent: text, className: `chip ${tone}` });
}
root.addEventListener("htmx:wsOpen", ({ detail }) => {
  socket = detail.socketWrapper;
  showConnection("Live", "good");
  withdraw("connection");
});
function loseSocket() {
  socket = null;
  showConnection("Reconnecting…", "warn");
}
root.addEventListener("htmx:wsClose", loseSocket);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const answer = { decision: Number(form.elements.decision.value), choice: event.submitter.value };
  event.submitter.closest("[popover]")?.hidePopover();
  if (controls().contains(event.submitter)) {
    if (controls().ariaBusy === "true") return;
    controls().ariaBusy = "true";
  }
  finish();
  if (!socket) return post(answer);
  socket.send(JSON.stringify(answer));
  const asked = controls();
  if (asked.contains(event.submitter)) setTimeout(() => asked.isConnected && giveUpOnSocket(answer), PATIENCE_MS);
});
function post(answer) {
  const values = { ...answer, seen: root.dataset.seen };
  htmx.ajax("POST", form.action, { source: form, values, swap: "none" }).catch(() => {});
}
// A socket that opened meanwhile may have brought a later turn than the form's answer holds.
form.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig.parameters.seen !== root.dataset.seen) detail.shouldSwap = false;
});
// A phone that has changed networks can hold a socket that looks open and carries nothing.
function giveUpOnSocket(answer) {
  socket?.reconnect();
  loseSocket();
  post(answer);
}
form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) return;
  controls().ariaBusy = "false";
  notify("connection", "error", "The server did not answer, so that choice was not made. Try again in a moment.");
});

const heldBack = () => isPlaying() && controls().matches(".finished, .replacing");
root.addEventListener("click", ({ target }) => heldBack() && !target.closest("#speed, [data-mute]") && finish());
listenForKeys(() => {
  if (!heldBack()) return false;
  finish();
  return true;
});

const question = (menu) => [menu.dataset.decision, ...[...menu.querySelectorAll("[name=choice]:enabled")].map(({ value }) => value)].join();
root.addEventListener("htmx:oobBeforeSwap", (event) => {
  const { target, fragment } = event.detail;
  if (target.id !== "controls") return;
  // Every new socket sends the controls again, which must not close a list that is open.
  const waiting = "yourTurn" in target.dataset && target.ariaBusy !== "true";
  if (waiting && question(target) === question(fragment.firstElementChild)) return event.preventDefault();
  focused = target.contains(document.activeElement) ? document.activeElement : null;
});
root.addEventListener("htmx:oobAfterSwap", ({ target }) => {
  if (target.id !== "controls") return;
  root.classList.toggle("over", target.matches(".finished"));
  if (focused) {
    // The button that was pressed is remembered across the wait, to come back to.
    if (focused.id.startsWith("move-")) root.dataset.lastMove = focused.id;
    // In doubles the question changes at each step, so it is the question that is read out.
    const last = "position" in target.dataset ? null : target.querySelector(`#${root.dataset.lastMove ?? "move-1"}:enabled`);
    (last ?? target).focus({ preventScroll: true });
    if (!isPlaying()) focusResult();
  }
  if ("yourTurn" in target.dataset && document.hidden) cue("attention");
});
function focusResult() {
  if (document.activeElement === controls()) document.getElementById("result")?.focus({ preventScroll: true });
}
root.addEventListener("played", focusResult);
