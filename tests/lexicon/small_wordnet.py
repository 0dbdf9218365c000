"""A few made-up entries, in the files and formats of a WordNet database."""

from collections import defaultdict

_KINDS = {"noun": ("n", 1), "verb": ("v", 2), "adj": ("a", 3), "adv": ("r", 4)}
_NOTICE = "  1 Not Princeton's data.\n"

# The part of speech, the spellings, the gloss, how often it is used, and whether it is a slur.
_SENSES = [
    ("noun", "ethnic_slur", "a label", 0, False),
    ("noun", "goose", 'a large bird; "the goose hissed"', 3, False),
    ("noun", "cell", "a battery", 1, False),
    ("noun", "cell", "a small room", 9, False),
    ("noun", "eye", "what one sees with", 50, False),
    ("noun", "eyes", "an opinion", 2, False),
    ("noun", "rose", "a thorny flower", 2, False),
    ("noun", "Paris", "the capital of France", 5, False),
    ("noun", "Oregon OR", "a state", 0, False),
    ("noun", "he", "a Hebrew letter", 0, False),
    ("noun", "ass", "a rude sense with no label", 0, False),
    ("noun", "chat_room", "a place to talk", 0, False),
    ("noun", "blorp", "a foreigner", 9, True),
    ("noun", "blorp", "a narrow gap", 0, False),
    ("noun", "snarg", "offensive term for a stranger", 0, False),
    ("noun", "saga", "a tale that goes on " + "and on " * 40, 0, False),
    ("noun", "zyme", "a ferment", 0, False),
    ("verb", "hope", "wish for", 20, False),
    ("verb", "hop", "jump lightly", 40, False),
    ("verb", "rise", "go up", 30, False),
    ("adj", "tall(a)", "high", 7, False),
    ("adv", "soon", "before long", 7, False),
]
_IRREGULAR = {"noun": "geese goose\n", "verb": "hopped hop\nrose rise\n"}


def write_wordnet(folder):
    folder.mkdir(parents=True, exist_ok=True)
    counts = []
    for part, (kind, number) in _KINDS.items():
        data, offsets = _NOTICE, defaultdict(list)
        for sense, (its_part, spellings, gloss, uses, slur) in enumerate(_SENSES):
            if its_part != part:
                continue
            words = "".join(f"{spelling} 0 " for spelling in spellings.split())
            pointers = f"001 ;u {len(_NOTICE):08} n 0000" if slur else "000"
            for spelling in spellings.split():
                lemma = spelling.lower().removesuffix("(a)")
                offsets[lemma].append(f"{len(data):08}")
                counts.append(f"{lemma}%{number}:{sense:02}:00:: 1 {uses}\n")
            count = len(spellings.split())
            data += f"{len(data):08} {sense:02} {kind} {count:02x} {words}{pointers} | {gloss}  \n"
        index = "".join(
            f"{lemma} {kind} {len(found)} 0 {len(found)} 0 {' '.join(found)}  \n"
            for lemma, found in sorted(offsets.items())
        )
        (folder / f"data.{part}").write_bytes(data.encode())
        (folder / f"index.{part}").write_bytes((_NOTICE + index).encode())
        (folder / f"{part}.exc").write_bytes(_IRREGULAR.get(part, "").encode())
    (folder / "cntlist.rev").write_bytes("".join(sorted(counts)).encode())
    return folder
