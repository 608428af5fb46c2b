// Keeps every page's sockets alive: a short back-off, and a retry as soon as the tab wakes.
(() => {
  const START_AFRESH = [4001, 4002]; // The session has ended, or the page sent too much.
  const POLITE = [1000, 1001, 1005]; // As from a proxy that is reloading. HTMX would not come back.
  const MAX_DELAY_MS = 4000;
  const sockets = new Map();

  htmx.config.wsReconnectDelay = (tries) => Math.min(250 * 2 ** tries, MAX_DELAY_MS) * (0.5 + Math.random() / 2);

  // An element with `data-seen` tells the server how much it already shows.
  htmx.createWebSocket = (url) => {
    const element = document.querySelector(`[ws-connect="${new URL(url).pathname}"]`);
    const seen = element.dataset.seen;
    // Waking and the back-off can both reconnect. The socket that is replaced goes without a word.
    const replaced = sockets.get(element)?.socket;
    if (replaced) Object.assign(replaced, { onclose: null, onerror: null }).close();
    const socket = new WebSocket(seen === undefined ? url : `${url}?seen=${seen}`);
    sockets.set(element, { ...sockets.get(element), socket });
    return socket;
  };

  document.addEventListener("htmx:wsClose", ({ target, detail }) => {
    sockets.get(target).wrapper = detail.socketWrapper;
    if (START_AFRESH.includes(detail.event.code)) location.reload();
    if (POLITE.includes(detail.event.code)) setTimeout(detail.socketWrapper.reconnect, 1000);
  });

  const wake = () => {
    for (const { socket, wrapper } of sockets.values()) {
      if (!document.hidden && socket.readyState === WebSocket.CLOSED) wrapper?.reconnect();
    }
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  // HTMX keeps the focus through a request's swap, but not through a push.
  let focused;
  document.addEventListener("htmx:wsBeforeMessage", () => (focused = document.activeElement));
  document.addEventListener("htmx:wsAfterMessage", () => {
    if (focused.isConnected || document.activeElement !== document.body) return;
    const successor = document.getElementById(focused.id) ?? [...document.links].find(({ href }) => href === focused.href);
    successor?.focus({ preventScroll: true });
  });

  // A push sends the player elsewhere by holding an element with `data-go`, unless work would be lost.
  let unsaved = document.querySelector('[data-work="unsaved"]') !== null;
  document.addEventListener("input", ({ target }) => (unsaved ||= target.closest("[data-work]") !== null));
  document.addEventListener("htmx:wsAfterMessage", () => {
    const destination = document.querySelector("[data-go]")?.dataset.go;
    if (destination && destination !== location.pathname && !unsaved) location.assign(destination);
  });
})();
