// Names, hints and pictures that Django's admin leaves out, or shows only on hover.

function labelOf(control) {
  const cell = control.closest("td");
  if (control.labels.length || !cell) return control.labels[0]?.textContent;
  const heading = cell.closest("table").tHead?.rows[0].cells[cell.cellIndex];
  return heading && `${heading.innerText.split("\n")[0]}, row ${cell.parentElement.sectionRowIndex + 1}`;
}

function nameControls() {
  for (const control of document.querySelectorAll("td :is(input:not([type=hidden]), select, textarea)")) {
    if (!control.labels.length && !control.ariaLabel && !control.closest(".empty-form")) {
      control.ariaLabel = labelOf(control);
    }
  }
  for (const input of document.querySelectorAll(".datetime input")) {
    input.ariaLabel = input.matches(".vDateField") ? "Date" : "Time";
  }
  for (const icon of document.querySelectorAll(".search-label-icon")) icon.role = "img";
  // Select2 names its box after the value in it, which may be nothing.
  for (const select of document.querySelectorAll("select.select2-hidden-accessible")) {
    for (const box of select.nextElementSibling.querySelectorAll("[role=combobox], [role=textbox]")) {
      box.removeAttribute("aria-labelledby");
      box.ariaLabel = select.ariaLabel ?? labelOf(select);
    }
  }
}

for (const icon of document.querySelectorAll("th .help-tooltip")) {
  icon.replaceWith(Object.assign(document.createElement("small"), { textContent: icon.title }));
}
// A list of drawings shows the one that is picked.
for (const select of document.querySelectorAll("select[data-art]")) {
  const folders = JSON.parse(select.dataset.art);
  const preview = Object.assign(new Image(), { alt: "" });
  const show = () => {
    const folder = folders[select.value];
    if (!folder) return preview.remove();
    select.after(Object.assign(preview, { className: `thumbnail ${folder}`, src: `${select.dataset.artUrl}${folder}/${select.value}.svg` }));
  };
  select.addEventListener("change", show);
  show();
}
// Django's own scripts make the boxes, on the same events.
window.addEventListener("load", () => setTimeout(nameControls));
document.addEventListener("formset:added", () => setTimeout(nameControls));
