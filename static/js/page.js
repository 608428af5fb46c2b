// Small comforts on every page: copying links, second taps, outages, room for toasts, and calling a player who is looking elsewhere.

// Whoever shows something says so, and `sound/player.js` plays it.
const cue = (name, details = {}) => document.dispatchEvent(new CustomEvent("cue", { detail: { name, ...details } }));

(() => {
  const title = document.title;
  const announced = new Set();

  // The clipboard needs HTTPS or localhost. Elsewhere a link is followed, and a field selected.
  document.addEventListener("click", async (event) => {
    const source = event.target.closest("[data-copy]");
    const field = source?.dataset.copy && document.getElementById(source.dataset.copy);
    if (field) field.select();
    if (!source || !navigator.clipboard) return;
    event.preventDefault();
    await navigator.clipboard.writeText(field ? field.value : source.href);
    source.textContent = "Copied";
  });

  // The server takes the same fields with the same id for a second tap.
  const pageId = crypto.getRandomValues(new Uint32Array(4)).join("-");
  document.addEventListener("formdata", (event) => {
    if (event.target.getAttribute("method") === "post") event.formData.set("page_id", pageId);
  });
  // HTMX would queue a second tap, and send it once the first is answered.
  document.addEventListener("htmx:confirm", (event) => {
    if (event.detail.verb === "post" && event.detail.elt.matches(":is(form, button).htmx-request")) event.preventDefault();
  });

  // HTMX ignores an error, so in an outage its buttons would seem dead. A battle says so itself.
  const outage = Object.assign(document.createElement("p"), { className: "notice error", role: "alert" });
  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.successful) outage.remove();
    if (detail.xhr.status !== 503 || outage.isConnected) return;
    const page = new DOMParser().parseFromString(detail.xhr.responseText, "text/html");
    outage.textContent = page.getElementById("outage")?.textContent ?? "The server is away. Try again in a moment.";
    document.getElementById("main")?.prepend(outage);
    outage.scrollIntoView({ block: "nearest" });
  });

  const toasts = document.getElementById("inbox");
  function makeRoomForToasts() {
    const room = toasts.offsetHeight ? `calc(${toasts.offsetHeight}px + var(--space-4))` : "0px";
    document.documentElement.style.setProperty("--toast-room", room);
  }
  if (toasts) new ResizeObserver(makeRoomForToasts).observe(toasts);

  // The margin leaves out what a phone's tab bar covers.
  const showReady = (inView) => document.body.classList.toggle("ready-in-view", inView);
  const lookout = new IntersectionObserver((sightings) => showReady(sightings.at(-1).isIntersecting), { rootMargin: "-20px 0px -80px" });
  function watchReady() {
    lookout.disconnect();
    const button = document.getElementById("ready");
    if (button) lookout.observe(button);
    else showReady(Boolean(document.getElementById("next-game")));
  }
  document.addEventListener("htmx:wsAfterMessage", watchReady);
  document.addEventListener("htmx:afterRequest", watchReady);
  watchReady();

  // News leads the page's title: a turn in a hidden tab, or the inbox's first `data-call`.
  let titleCalls = false;
  function showCalls() {
    const call = document.querySelector("#inbox [data-call]");
    const news = document.hidden && document.querySelector("[data-your-turn]") ? "Your turn!" : call?.dataset.call;
    if (news || titleCalls) document.title = news ? `${news} ${title}` : title;
    titleCalls = Boolean(news);
    if (call && !announced.has(call.id)) cue("attention");
    if (call) announced.add(call.id);
  }
  for (const call of document.querySelectorAll("#inbox [data-call]")) announced.add(call.id);
  for (const type of ["htmx:wsAfterMessage", "htmx:afterRequest", "visibilitychange"]) document.addEventListener(type, showCalls);
  showCalls();
})();
