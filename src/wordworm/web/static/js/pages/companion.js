/** For people at a real table: a word settled, and six scores kept. */

import { asWord } from "../game/spelling.js";
import { get } from "../lib/api.js";
import { config } from "../lib/config.js";
import { ask } from "../lib/dialogs.js";
import { $, button, fill, h, onSubmit } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { announce, attempt } from "../lib/notices.js";
import { Scoreboard } from "../table/scoreboards.js";
import { meaningOf } from "../table/words.js";

const SEATS = [0, 1, 2, 3, 4, 5];

const sheet = recall("companion", {
  names: SEATS.map(() => ""),
  /**
   * Every addition, so that the last can be undone.
   * @type {{ seat: number, points: number }[]}
   */
  additions: [],
});
const scoreboards = SEATS.map((seat) => new Scoreboard(seat));

/** @param {number} seat */
function standing(seat) {
  const mine = sheet.additions.filter((addition) => addition.seat === seat);
  const score = mine.reduce((sum, { points }) => Math.max(0, sum + points), 0);
  return { name: sheet.names[seat] || `Player ${seat + 1}`, score };
}

function save() {
  remember("companion", sheet);
  for (const seat of SEATS) scoreboards[seat].show(standing(seat));
  $("undo", HTMLButtonElement).disabled = !sheet.additions.length;
}

/** @param {number} seat */
function controls(seat) {
  const entry = h("input", {
    placeholder: "Word or points",
    "aria-label": `A word or points for player ${seat + 1}`,
    pattern: " *(-?[0-9]{1,3}|\\p{L}{1,30}) *",
    title: "A word, or a number of points",
    required: true,
    autocomplete: "off",
  });
  const rename = async () => {
    const field = h("input", {
      value: sheet.names[seat],
      maxlength: config.longestName,
      dir: "auto",
    });
    if (!(await ask(`Player ${seat + 1}`, [h("label", {}, "Name", field)], "Rename"))) return;
    sheet.names[seat] = field.value.trim();
    save();
  };
  const form = h(
    "form",
    { class: "spelling" },
    entry,
    h("button", { "aria-label": `Add for player ${seat + 1}` }, "Add"),
    button("Name", rename, { class: "quiet", "aria-label": `Name player ${seat + 1}` }),
  );
  onSubmit(form, () => {
    const word = asWord(entry.value);
    sheet.additions.push({ seat, points: word.length || Number(entry.value) || 0 });
    form.reset();
    save();
    announce(`${standing(seat).name} has ${standing(seat).score}.`);
  });
  return form;
}

for (const seat of SEATS) scoreboards[seat].element.append(controls(seat));
fill($("scoreboards"), ...scoreboards.map(({ element }) => element));
save();

$("undo").addEventListener("click", () => {
  sheet.additions.pop();
  save();
});
$("reset").addEventListener("click", async () => {
  if (!(await ask("Start a new game?", [h("p", {}, "Every score goes back to 0.")], "Start")))
    return;
  sheet.additions = [];
  save();
});

onSubmit($("judge", HTMLFormElement), (values) =>
  attempt(async () => {
    const word = asWord(String(values.get("word")));
    if (!word) return fill($("verdict"), "A word is made of the letters A to Z.");
    const found = await get(`/api/words/${word}`);
    const heading = h("b", { class: "lead" }, `${found.valid ? "✓" : "✗"} ${found.message}`);
    return fill($("verdict"), heading, h("p", {}, ...meaningOf(found)));
  }),
);
