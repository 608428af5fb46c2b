// A digit presses that choice in the list that is open, and a letter the button that shows it.
const root = document.getElementById("battle");

export function listenForKeys(intercept = () => false) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("input, select, textarea")) return;
    if (intercept()) return;
    const scope = root.querySelector(":popover-open") ?? document.getElementById("controls");
    const list = scope.matches("[data-numbered]") ? scope : scope.querySelector(":scope > [data-numbered]");
    const button = /^[1-9]$/.test(event.key)
      ? list?.querySelectorAll('button[name="choice"]')[event.key - 1]
      : /^[a-z]$/i.test(event.key) && root.querySelector(`[data-key="${event.key.toLowerCase()}"]`);
    if (!button) return;
    button.focus({ preventScroll: true });
    button.click();
  });
}
