// The live battle screen: sending choices, the keyboard, focus, clocks and the connection's state.
(() => {
  const root = document.getElementById("battle");
  const form = document.getElementById("answer");
  const connection = document.getElementById("connection");
  const controls = () => document.getElementById("controls");
  const LOW_SECONDS = 20;
  const REMARK_MS = 5000;
  const PATIENCE_MS = 5000;
  let socket = null;
  let focused = null;

  function showConnection(text, tone) {
    Object.assign(connection, { hidden: false, textContent: text, className: `chip ${tone}` });
  }
  root.addEventListener("htmx:wsOpen", ({ detail }) => {
    socket = detail.socketWrapper;
    showConnection("Live", "good");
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
    playback.finish();
    if (!socket) return post(answer);
    socket.send(JSON.stringify(answer));
    const asked = controls();
    if (asked.contains(event.submitter)) setTimeout(() => asked.isConnected && giveUpOnSocket(answer), PATIENCE_MS);
  });
  function post(answer) {
    const values = { ...answer, seen: root.dataset.seen };
    htmx.ajax("POST", form.action, { source: form, values, swap: "none" }).catch(() => {});
  }
  // A phone that has changed networks can hold a socket that looks open and carries nothing.
  function giveUpOnSocket(answer) {
    socket?.reconnect();
    loseSocket();
    post(answer);
  }
  form.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.successful) return;
    controls().ariaBusy = "false";
    const warning = Object.assign(document.createElement("p"), { className: "notice error" });
    warning.textContent = "The server did not answer, so that choice was not made. Try again in a moment.";
    document.getElementById("refusal").replaceChildren(warning);
  });

  const heldBack = () => playback.playing && controls().matches(".finished, .replacing");
  // On the click, for after an earlier event the same tap would land on what it uncovered.
  root.addEventListener("click", ({ target }) => (target.closest("#field") || heldBack()) && playback.finish());
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("input, select, textarea")) return;
    if (heldBack()) return playback.finish();
    const scope = root.querySelector(":popover-open") ?? controls();
    const list = scope.matches("[data-numbered]") ? scope : scope.querySelector(":scope > [data-numbered]");
    const button = /^[1-9]$/.test(event.key)
      ? list?.querySelectorAll('button[name="choice"]')[event.key - 1]
      : /^[a-z]$/i.test(event.key) && root.querySelector(`[data-key="${event.key.toLowerCase()}"]`);
    if (!button) return;
    button.focus({ preventScroll: true });
    button.click();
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
    if (target.id === "status") startClocks();
    if (target.id !== "controls") return;
    if (focused) {
      // The button that was pressed is remembered across the wait, to come back to.
      if (focused.id.startsWith("move-")) root.dataset.lastMove = focused.id;
      (target.querySelector(`#${root.dataset.lastMove ?? "move-1"}:enabled`) ?? target).focus({ preventScroll: true });
      if (!playback.playing) focusResult();
    }
    if ("yourTurn" in target.dataset && document.hidden) cue("attention");
  });
  function focusResult() {
    if (document.activeElement === controls()) document.getElementById("result")?.focus({ preventScroll: true });
  }
  root.addEventListener("played", focusResult);

  let clocksRead;
  function startClocks() {
    clocksRead = performance.now();
    showClocks();
  }
  function showClocks() {
    if (performance.now() - clocksRead > REMARK_MS) root.querySelector(".remark")?.remove();
    for (const clock of root.querySelectorAll(".clock")) {
      const ticking = "ticking" in clock.dataset;
      const left = Math.max(0, Math.round(clock.dataset.seconds - (ticking ? (performance.now() - clocksRead) / 1000 : 0)));
      clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      const low = left <= LOW_SECONDS;
      if (low && ticking && !clock.matches(".bad") && clock.closest(".near") && "yourTurn" in controls().dataset) warnOfTime(left);
      clock.classList.toggle("bad", low && ticking);
    }
  }
  function warnOfTime(left) {
    const warning = Object.assign(document.createElement("p"), { className: "notice warning" });
    warning.textContent = `Only ${left} seconds left to choose!`;
    document.getElementById("refusal").replaceChildren(warning);
    cue("attention");
  }
  startClocks();
  setInterval(showClocks, 500);
})();
