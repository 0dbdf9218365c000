// What is wrong with a page in the made-up language: English that is left, and text that is cut off.
// biome-ignore lint/correctness/noUnusedVariables: the test calls it
function proofread() {
  const SPOKEN = [
    "aria-label",
    "aria-description",
    "aria-valuetext",
    "title",
    "placeholder",
    "alt",
  ];
  const NO_LANGUAGE = /Word Worm|Chrome|Linux|https?:\S+|<[^>]*>/g;
  const SLACK = 1.5;
  const faults = new Set();

  const nameOf = (element) =>
    `${element.parentElement?.closest("[id]")?.id ?? ""} > ${element.localName}` +
    (element.id ? `#${element.id}` : [...element.classList].map((name) => `.${name}`).join(""));
  const report = (what, element, text) =>
    faults.add(`${what}: ${nameOf(element)}: ${text.trim().slice(0, 70)}`);

  /** Every made-up word has an accent, and the game's own words are in capitals. */
  function findEnglish(element, text) {
    const words = text.replace(NO_LANGUAGE, "").match(/\p{L}+/gu) ?? [];
    const english = words.filter((word) => /^[A-Za-z]*[a-z]$/.test(word));
    if (english.length) report(`English (${english.slice(0, 3).join(" ")})`, element, text);
  }

  /** Text must lie within the screen, its own control, and whatever would clip it. */
  function findCut(element, box, text) {
    let [across, down] = [true, true];
    for (let around = element; around !== document.body; around = around.parentElement) {
      const { overflowX, overflowY, clipPath, position } = getComputedStyle(around);
      if (clipPath === "inset(50%)") return;
      const edge = around.getBoundingClientRect();
      const framed = around.matches("button, .button, .card, .pill, .masthead");
      // A line's box is taller than its letters.
      const lead = box.height / 10;
      across &&= !/auto|scroll/.test(overflowX) || around.matches("dialog");
      down &&= !/auto|scroll/.test(overflowY);
      const wide = box.left < edge.left - SLACK || box.right > edge.right + SLACK;
      const tall = box.top + lead < edge.top - SLACK || box.bottom - lead > edge.bottom + SLACK;
      if (across && wide && (framed || overflowX !== "visible")) report("Cut off", element, text);
      if (down && tall && (framed || overflowY !== "visible")) report("Cut off", element, text);
      if (position === "fixed") break;
    }
    const screen = document.documentElement.clientWidth;
    if (across && (box.left < -SLACK || box.right > screen + SLACK))
      report("Off the screen", element, text);
  }

  /** A field draws its own text, so that has to be measured. */
  function findCutInField(field, text, taken) {
    const { paddingLeft, paddingRight } = getComputedStyle(field);
    const style = getComputedStyle(field, field.placeholder ? "::placeholder" : null);
    const font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font });
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - taken;
    if (pen.measureText(text).width > room + SLACK) report("Cut off", field, text);
  }

  for (const element of document.querySelectorAll(":not(script, style)")) {
    const texts = [...element.childNodes].filter(
      (node) => node instanceof Text && node.data.trim(),
    );
    const foreign = element.closest("[lang]").lang !== document.documentElement.lang;
    if (!foreign && !element.closest("[translate=no], code"))
      for (const { data } of texts) findEnglish(element, data);
    for (const name of SPOKEN) findEnglish(element, element.getAttribute(name) ?? "");
    if (element.name === "description") findEnglish(element, element.content);
    for (const part of ["::before", "::after"])
      findEnglish(element, /"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? "");

    // The board is moved and zoomed at will, and a person's name may end in an ellipsis.
    if (!element.checkVisibility({ visibilityProperty: true }) || element.closest("svg, .name"))
      continue;
    if (element.matches("select")) findCutInField(element, element.selectedOptions[0].text, 16);
    else if (element.matches("input:placeholder-shown"))
      findCutInField(element, element.placeholder, 0);
    else if (document.body.contains(element) && !element.matches("option, textarea"))
      for (const text of texts) {
        const range = new Range();
        range.selectNodeContents(text);
        for (const box of range.getClientRects()) findCut(element, box, text.data);
      }
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add("The page scrolls sideways");
  return [...faults];
}
