import pytest

from wordworm.lexicon.rude_names import is_rude

REAL = """
Dick, Fanny, Gay, Randy, Willy, Cassie, Titus, Hancock, Analisa, Annalise, Ana L, Nazir, Nazia,
Shital, Harshit, Yoshito, Kuntal, Phuc, Bich, Pornchai, Siriporn, Penélope, Conchita, Conrad, Con,
Marika, Maricarmen, Putri, Sextus, Dominique, Jacques, Poonam, Pooja, Nigel, Arsène, Fikret,
Anusha, Hassan, Raphaël, Sam 2, Tomas Shitov, Chris Lutz, Mary-Jo, McKenzie, O'Neil, 美咲, Сергей,
محمد
"""

RUDE = """
fuck, FUCK you, MrFuckface, f u c k, f.u.c.k, Mr f u c k, fuuuuck, fück, \uff46uck, fu\u200bck,
fu\u0441k, sh1t, $hit, shit2, BigShit, a55, 4ss hole, Ben ass, Hitler, poop, Nazi 88, puta,
hijo de puta, Cabrón, c0nnard, ta gueule, Scheiße, SCHEISSE, Arschloch, Du Arsch
"""


def listed(names):
    return [name.strip() for name in names.split(",")]


def test_real_names_pass():
    assert [name for name in listed(REAL) if is_rude(name)] == []


def test_rude_names_are_seen_through_their_disguises():
    assert [name for name in listed(RUDE) if not is_rude(name)] == []


@pytest.mark.parametrize("name", ["", "=1+1", "<b>", "🐛", "a " * 20])
def test_what_is_only_odd_is_not_rude(name):
    assert not is_rude(name)
