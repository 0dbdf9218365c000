"""From a list's lines to its words, by way of how the lines are laid out."""

import re
from collections.abc import Iterable, Sequence

from wordworm.notation.decoding import Line, without_comment
from wordworm.notation.errors import excerpt
from wordworm.notation.word_lists import columns, headings
from wordworm.notation.word_lists.doubts import check_notes
from wordworm.notation.word_lists.entries import (
    DASHES,
    SAMPLE,
    Entry,
    cut,
    without_lettering,
    words_in,
)
from wordworm.notation.word_lists.reading import Skip
from wordworm.notation.word_lists.tally import Tally
from wordworm.rules.messages import message

COMMENTS = ("#", "//", "; ", "%", '"#')
_AFFIX_FLAGS = re.compile(r"[a-z]+/[A-Z]+|\w+/(?i:[b-df-hj-np-tv-xz]{2,})")
_ENDING = re.compile(r"/e?s$")
_ITEM = re.compile(r'\s*"[^"]*"\W*?(?=[,;]|$)|[^,;/\n]+')
_DEFINED_PHRASE = re.compile(rf"((?: [^\W\d_]+){{1,2}})(?:\t|:| [-{DASHES}] |[,;]\S)")


def read_into(tally: Tally, every_line: Iterable[Line]) -> None:
    lines = [x for x in every_line if x.raw.strip(' \t,;|"') and not x.text.startswith(COMMENTS)]
    if table := columns.read_table(lines):
        _read_table(table, lines, tally)
    elif lines:
        _read_rows(without_lettering(columns.without_run_on_cells(lines)), tally)
    check_notes(tally.noted, tally.phrases, len(tally.words))


def _read_table(table: columns.Table, lines: Sequence[Line], tally: Tally) -> None:
    tally.skip(Skip.HEADING, *table.headings)
    layout = headings.Layout.of(table.cells)._replace(spaced=False)
    totals = headings.totals(lines, layout)
    for cell in _without_affix_flags(table.cells, tally):
        if cell.number in totals:
            tally.skip(Skip.TOTAL, cell)
        else:
            for item in _items(cell):
                _read_line(item, layout, tally)


def _read_rows(lines: Sequence[Line], tally: Tally) -> None:
    titles = headings.count_titles(lines)
    tally.skip(Skip.HEADING, *lines[:titles])
    lines = lines[titles:]
    columns.check_no_header(lines)
    if len(lines) == 1 and len(items := _items(lines[0], end=".")) > 2:
        lines = items  # Nobody means a list of one word.
    lines = _without_affix_flags(lines, tally)

    layout = headings.Layout.of(lines)
    skipped = dict.fromkeys(headings.underlined(lines), Skip.HEADING)
    skipped |= dict.fromkeys(headings.totals(lines, layout), Skip.TOTAL)
    others = [line for line in lines[:SAMPLE] if line.number not in skipped]
    if doubtful := headings.possible_heading(others, layout):
        caution = message(
            "{text} (line {line}) gave a word. If it is a heading, start it with #.",
            text=excerpt(doubtful.text),
            line=doubtful.number,
        )
        tally.cautions.append(caution)
    for line in lines:
        if why := skipped.get(line.number):
            tally.skip(why, line)
        else:
            _read_line(line, layout, tally)


def _read_line(line: Line, layout: headings.Layout, tally: Tally) -> None:
    alphabet = tally.language.alphabet
    if alphabet.spells(word := line.text.upper()):
        tally.add(word, line.number)
        return
    entry = cut(line)
    if headings.is_heading(entry, layout):
        tally.skip(Skip.HEADING, line)
    elif not alphabet.spells(word := alphabet.fold(entry.head)):
        tally.skip(Skip.NOT_LETTERS, line)
    elif entry.like_a_phrase and (not layout.spaced or _is_defined_phrase(entry)):
        tally.skip_phrase(entry)
    else:
        tally.add(word, line.number)
        tally.note_folding(entry)
        tally.leave_out(entry)


def _items(line: Line, end: str = "") -> list[Line]:
    """The words of `color/colour` or `cat, dog, hen`. Any other line is left whole."""
    if line.raw.isalpha():
        return [line]
    parts = _ITEM.findall(_ENDING.sub("", without_comment(line.text).removesuffix(end)))
    items = [Line(line.number, part.strip()) for part in parts if any(map(str.isalpha, part))]
    entries = [cut(item) for item in items[:SAMPLE]]
    alone = [entry for entry in entries if entry.head and not entry.rest.strip(' "]}')]
    return items if entries[:1] == alone[:1] and 3 * len(alone) > 2 * len(entries) else [line]


def _is_defined_phrase(entry: Entry) -> bool:
    """As in `ice cream - a pudding`, but not in `cat noun - a pet`."""
    phrase = _DEFINED_PHRASE.match(entry.rest)
    return bool(phrase and words_in(phrase[1]))


def _without_affix_flags(lines: Sequence[Line], tally: Tally) -> Sequence[Line]:
    """A Hunspell dictionary has lines like `walk/DGS`, and may open with their number."""
    sample = [line.text for line in lines[:SAMPLE]]
    counted = any("/" in text for text in sample) and sample[0].isdigit()
    flagged = 10 * sum(bool(_AFFIX_FLAGS.fullmatch(text)) for text in sample) > len(sample)
    if not (counted or flagged):
        return lines
    caution = message(
        "This looks like a Hunspell dictionary, which lists only stems, so inflections such as"
        " CATS and WALKED are missing. Hunspell's unmunch writes them out."
    )
    tally.cautions.append(caution)
    return [Line(line.number, line.raw.partition("/")[0]) for line in lines]
