// Runs in a page beside axe. Contrast is most of axe's work, and a site has few pairs of colours.
(() => {
  const STYLING = /^(class|data-|disabled|aria-(?!label|describedby)|type|open|hidden)/;
  const LAYER = ["backgroundColor", "backgroundImage", "opacity", "filter", "mixBlendMode"];
  const INK = ["color", "webkitTextFillColor", "webkitTextStroke", "textShadow", "fontSize", "fontWeight"];
  const CLEAR = "rgba(0, 0, 0, 0),none,1,none,normal";
  const OVER_A_PICTURE = ["bgGradient", "bgImage"];

  // The admin gives every model and field a class, which no rule selects.
  function selectedClasses(holder, found = new Set()) {
    for (const rule of holder.cssRules ?? []) {
      for (const [, name] of rule.selectorText?.matchAll(/\.([\w-]+)/g) ?? []) found.add(name);
      selectedClasses(rule.styleSheet ?? rule, found);
    }
    return found;
  }

  let paints, selected;
  const classes = (element) => [...element.classList].filter((name) => selected.has(name)).join(" ");

  // The hundredth row of a list has the colours of the first two.
  function texts() {
    const kinds = new Map(), counts = new Map(), found = [];
    (function walk(element, above) {
      const attributes = [...element.attributes].filter(({ name }) => STYLING.test(name));
      const hasText = [...element.childNodes].some((node) => node.nodeValue?.trim());
      const described = attributes.map(({ name, value }) => `${name}=${value}`);
      const kind = [above, element.tagName, hasText, element.checked, ...described].join();
      if (!kinds.has(kind)) kinds.set(kind, kinds.size);
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      if (counts.get(kind) <= 2 && (hasText || element.form !== undefined)) found.push(element);
      for (const child of element.children) walk(child, kinds.get(kind));
    })(document.body);
    return found;
  }

  // What is painted behind an element. One that leaves the flow may lie over anything, so is named.
  function ground(element, known) {
    if (!element) return "";
    if (!known.has(element)) {
      const style = getComputedStyle(element);
      const layer = LAYER.map((name) => style[name]).join();
      const name = ["absolute", "fixed"].includes(style.position) ? classes(element) : "";
      known.set(element, `${ground(element.parentElement, known)}${layer === CLEAR ? "" : layer}${name}`);
    }
    return known.get(element);
  }

  function paint(element, grounds) {
    const style = getComputedStyle(element);
    const ink = INK.map((name) => style[name]);
    return [element.tagName, classes(element), ...ink, ground(element, grounds)].join();
  }

  function listPaints() {
    const grounds = new Map();
    selected ??= [...document.styleSheets].reduce((found, sheet) => selectedClasses(sheet, found), new Set());
    for (const element of paints?.keys() ?? []) element.removeAttribute("unsettled");
    paints = new Map(texts().filter((element) => element.checkVisibility()).map((element) => [element, paint(element, grounds)]));
    return [...new Set(paints.values())];
  }

  // Contrast is judged only for the paints in `unsettled`.
  async function runAxe({ rules, unsettled }) {
    for (const [element, each] of paints) element.toggleAttribute("unsettled", unsettled.includes(each));
    axe.configure({ rules: [{ id: "color-contrast", selector: "[unsettled]" }] });
    // To preload a stylesheet's imports, axe would add inline styles, which the content policy forbids.
    const results = await axe.run({ runOnly: rules ?? undefined, preload: false, elementRef: true, selectors: false });
    const contrasts = (outcome) => results[outcome].find(({ id }) => id === "color-contrast")?.nodes ?? [];
    const passed = contrasts("passes").filter(({ any }) => any[0].data.contrastRatio);
    const unreadable = contrasts("incomplete").filter(({ any, element }) =>
      OVER_A_PICTURE.includes(any[0]?.data?.messageKey) && /gradient\(|url\(/.test(paints.get(element)));
    return {
      settled: [...passed, ...unreadable].map(({ element }) => paints.get(element)),
      findings: results.violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map(({ html }) => html.slice(0, 140))}`),
    };
  }

  window.inspector = { listPaints, runAxe };
})();
