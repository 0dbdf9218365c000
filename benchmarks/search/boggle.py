"""`find_words` on Boggle boards: against published counts, and against pyggle's speed."""

import csv
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.search.results import Result, fastest
from wordworm import Lexicon, find_words

_RANDOM_BOARDS = 200
_POINTS = {3: 1, 4: 1, 5: 2, 6: 3, 7: 5}


def results(word_list: Path, boards: Path) -> Iterator[Result]:
    words = [word.lower() for word in word_list.read_text("utf-8").split() if len(word) >= 3]
    lexicon = Lexicon.from_words(words)
    rows = list(csv.DictReader(boards.read_text("utf-8").splitlines(), delimiter="\t"))
    yield _counts(rows, lexicon)

    try:
        pyggle = import_module("pyggle").Boggle([["a"]], words)  # Its trie is built once, here.
    except ModuleNotFoundError:
        yield Result("find_words against pyggle", "pip install pyggle==1.2.0", False, None)
        return
    letters = "".join(words).replace("q", "")  # pyggle can't read the face QU.
    for side in (4, 5):
        square = [row["board"] for row in rows if row["rows"] == row["columns"] == str(side)]
        random = Random(side)
        sets = {
            "listed": [board for board in square if "q" not in board],
            "random": ["".join(random.choices(letters, k=side**2)) for _ in range(_RANDOM_BOARDS)],
        }
        for name, each in sets.items():
            yield _race(f"{len(each)} {name} {side}x{side}", each, side, lexicon, pyggle)


def _counts(rows: list[dict[str, str]], lexicon: Lexicon) -> Result:
    found, right = [], 0
    for row in rows:
        faces = [face.replace("q", "qu") for face in row["board"]]
        words = find_words(faces, grid(int(row["rows"]), int(row["columns"])), lexicon)
        score = sum(_POINTS.get(len(word), 11) for word in words)
        right += (len(words), score) == (int(row["words"]), int(row["score"]))
        found.append(sorted(words))
    figures = f"{right} of {len(rows)} boards have the listed count and score"
    return Result("Boggle counts", figures, 0 < right == len(rows), found)


def _race(name: str, boards: list[str], side: int, lexicon: Lexicon, pyggle: Any) -> Result:
    neighbours, faces = grid(side, side), [list(board) for board in boards]
    grids = [[board[at : at + side] for at in range(0, side**2, side)] for board in faces]

    def ours() -> Iterator[set[str]]:
        return (find_words(board, neighbours, lexicon) for board in faces)

    def theirs() -> Iterator[dict[str, object]]:
        for rows in grids:
            pyggle.board = rows
            yield pyggle.solve()

    found = [sorted(words) for words in ours()]
    same = found == [sorted(map(str.upper, words)) for words in theirs()]
    fast, slow = fastest(lambda: sum(map(len, ours())), lambda: sum(map(len, theirs())))
    each = 1e6 / len(boards)
    figures = f"{fast * each:.0f} us, pyggle {slow * each:.0f} us: {slow / fast:.1f} times as fast"
    figures += "" if same else ", with other words"
    return Result(f"find_words, {name}", figures, same and slow >= 20 * fast, found)


def grid(rows: int, columns: int) -> list[list[int]]:
    cells = [divmod(cell, columns) for cell in range(rows * columns)]
    return [
        [at for at, (y, x) in enumerate(cells) if max(abs(y - row), abs(x - column)) == 1]
        for row, column in cells
    ]
