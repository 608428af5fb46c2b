// The set editor's sliders. Each stands for a box of EVs, which is what the form sends.

const editor = document.getElementById("editor");
const sliders = [...editor.querySelectorAll("input[type=range]")];
const mostEvs = Number(editor.querySelector("[data-most-evs]").dataset.mostEvs);
const boxOf = (slider) => document.getElementById(slider.dataset.for);

function followBoxes() {
  for (const slider of sliders) slider.value = Number(boxOf(slider).value);
}

// A slider stops where the EVs run out.
function slide(slider) {
  const others = sliders.filter((each) => each !== slider);
  const left = mostEvs - others.reduce((sum, each) => sum + Number(boxOf(each).value), 0);
  slider.value = Math.min(slider.value, left - (left % slider.step));
  boxOf(slider).value = slider.value;
}

editor.addEventListener("input", ({ target }) => (sliders.includes(target) ? slide(target) : followBoxes()), { capture: true });
editor.addEventListener("htmx:afterRequest", followBoxes);
// A press changes the set as typing does, and so counts as unsaved work.
editor.addEventListener("click", ({ target }) => {
  if (target.closest("button[hx-post]")) editor.dispatchEvent(new Event("input", { bubbles: true }));
});
// Enter would save and leave. In the search of the moves it only puts the keyboard away.
editor.elements.words.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  event.target.blur();
});
// On a phone the moves that are found would lie under the keyboard and the Save bar.
editor.elements.words.addEventListener("input", ({ target }) => {
  if (editor.querySelector(".panes").offsetParent) target.scrollIntoView();
});

followBoxes();
for (const slider of sliders) slider.hidden = false;
