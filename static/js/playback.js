// Plays new log lines in order on the field as it was, then shows the field that the server sent.
// Nothing waits for it: `finish` jumps to the end at once.
const playback = (() => {
  const root = document.getElementById("battle");
  const log = document.getElementById("log");
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const LINE_MS = 420;
  let finalField = null;
  let timer = null;

  const toward = (place) => (place === "near" ? 1 : -1);
  const moves = {
    move: (fighter, { place, callout }) => {
      callouts.name(fighter, callout).animate({ scale: [0.5, 1.25, 1] }, 320);
      const lunge = `${18 * toward(place)}px ${-10 * toward(place)}px`;
      picture(fighter).animate({ translate: ["0 0", lunge, "0 0"] }, { duration: 320, easing: "ease-out" });
    },
    faint: (fighter) => vanish(fighter, { translate: ["0 0", "0 2rem"], opacity: [1, 0] }),
    leave: (fighter) => vanish(fighter, { transform: ["scale(1)", "scale(0)"] }),
    enter: (fighter, line) => {
      callouts.clear();
      appear(become(fighter, line));
    },
    form: (fighter, line) => {
      picture(fighter).src = line.picture;
      picture(fighter).animate({ filter: ["brightness(4)", "none"] }, 400);
    },
    throw: () => {
      callouts.clear();
      const foe = fighterAt("far");
      const ball = Object.assign(document.createElement("i"), { className: "ball" });
      foe.querySelector(".stand").append(ball);
      ball.animate({ translate: ["-50cqw 40cqh", "-20cqw -25cqh", "0 0"] }, 400);
      ball.animate({ rotate: ["0deg", "-25deg", "25deg", "0deg"] }, { delay: 450, duration: 420, iterations: 2 });
      vanish(foe, { transform: ["scale(1)", "scale(1)", "scale(0)"] });
      return 1400;
    },
    broke_free: () => {
      root.querySelector(".ball")?.remove();
      appear(fighterAt("far"));
    },
  };

  const fighterAt = (place) => root.querySelector(`#field .fighter.${place}`);
  const picture = (fighter) => fighter.querySelector(".stand img");

  function vanish(fighter, frames) {
    fighter.querySelector(".last-move")?.remove();
    picture(fighter).animate(frames, { duration: 400, fill: "forwards" });
  }

  function appear(fighter) {
    fighter.classList.remove("gone");
    for (const animation of picture(fighter).getAnimations()) animation.cancel();
    picture(fighter).animate({ transform: ["scale(0)", "scale(1.1)", "scale(1)"] }, 320);
  }

  // The newcomer's plate is borrowed from the final field when it is still out by then.
  function become(fighter, line) {
    const last = finalField?.querySelector(`.fighter.${line.place}`);
    if (last?.querySelector(".plate-name b").textContent === line.name) {
      const copy = last.cloneNode(true);
      fighter.replaceWith(copy);
      copy.querySelector(".badges").replaceChildren(...copy.querySelectorAll(".real-name"));
      return copy;
    }
    picture(fighter).src = line.picture;
    fighter.querySelector(".plate-name").replaceChildren(Object.assign(document.createElement("b"), { textContent: line.name }));
    for (const stale of fighter.querySelectorAll(".types, .badges")) stale.replaceChildren();
    return fighter;
  }

  function showHealth(fighter, percent, changed) {
    const bar = fighter.querySelector(".bar");
    if (changed && percent < bar.value) picture(fighter).animate({ opacity: [1, 0.15, 1, 0.15, 1] }, 360);
    if (changed && percent > bar.value) callouts.float(fighter, `+${percent - bar.value}%`, "gain");
    if (changed && percent < bar.value) callouts.float(fighter, `−${bar.value - percent}%`, "loss");
    bar.value = percent;
    bar.className = `bar ${percent > 50 ? "high" : percent > 20 ? "mid" : "low"}`;
    const last = finalField?.querySelector(`.fighter.${fighter.matches(".near") ? "near" : "far"}`);
    const arrived = last?.dataset.species === fighter.dataset.species && last.querySelector(".bar").value === percent;
    fighter.querySelector(".hp").textContent = arrived ? last.querySelector(".hp").textContent : `${percent}%`;
  }

  function showStatus(fighter, { name, status }) {
    // A remedy from the bag may be for one that is not out.
    if (fighter.querySelector(".plate-name b").textContent !== name) return;
    fighter.querySelector(".ailment")?.remove();
    const chip = Object.assign(document.createElement("span"), { className: "chip bad ailment", textContent: status });
    const badges = fighter.querySelector(".badges");
    if (status) badges.insertBefore(chip, badges.querySelector(":not(.real-name)"));
  }

  function playNext() {
    const line = log.querySelector(".unplayed");
    if (!line) return finish();
    line.classList.remove("unplayed");
    const { kind, place, hp, callout } = line.dataset;
    const pause = moves[kind]?.(place && fighterAt(place), line.dataset);
    if (callout && kind !== "move") callouts.float(fighterAt(place), callout, kind);
    if (hp !== undefined && place) showHealth(fighterAt(place), Number(hp), kind !== "enter");
    if ("status" in line.dataset) showStatus(fighterAt(place), line.dataset);
    const silent = kind === "turn" || (!line.textContent && hp === undefined);
    timer = setTimeout(playNext, pause ?? (silent ? 0 : LINE_MS));
  }

  function finish() {
    clearTimeout(timer);
    timer = null;
    for (const line of log.querySelectorAll(".unplayed")) line.classList.remove("unplayed");
    if (finalField) document.getElementById("field").replaceWith(finalField);
    finalField = null;
    callouts.recall();
    if (root.classList.contains("playing")) {
      root.classList.remove("playing");
      root.dispatchEvent(new Event("played"));
    }
  }

  root.addEventListener("htmx:oobBeforeSwap", (event) => {
    const { target, fragment } = event.detail;
    if (target === log) {
      // The same lines can come twice: by socket, and in the answer to a form.
      const until = Number(fragment.dataset.until);
      if (until <= Number(root.dataset.seen)) return event.preventDefault();
      if (fragment.dataset.since !== root.dataset.seen) return location.reload();
      root.dataset.seen = until;
      finish();
      if (calm.matches || document.hidden || fragment.children.length > 40) return;
      for (const line of fragment.children) line.classList.add("unplayed");
      root.classList.add("playing");
      callouts.clear();
      timer = setTimeout(playNext);
    } else if (target.id === "field" && timer !== null) {
      finalField = fragment.firstElementChild;
      event.preventDefault();
    }
  });
  root.addEventListener("htmx:oobAfterSwap", () => timer === null && callouts.recall());

  return { finish, get playing() { return timer !== null; } };
})();
