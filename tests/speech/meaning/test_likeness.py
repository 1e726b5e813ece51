import pytest

from narrator.speech.listening.meaning import Meaning
from narrator.speech.listening.meaning.likeness import Likeness


@pytest.mark.parametrize(
    ("lang", "misheard", "meant"),
    [
        ("fr", "sous cet étape", Meaning("next")),
        ("es", "suvelvolumen", Meaning("louder")),
        ("zh", "把机时管掉", Meaning("stop_timer")),
        ("en", "explain more Garner", Meaning("role", about="morgana")),
    ],
)
def test_a_misheard_sentence_is_nearest_to_what_was_said(lang, misheard, meant):
    assert Likeness(lang).nearest(misheard, "")[meant]["leads as written"] > 0


def test_the_sounds_may_point_elsewhere_than_the_words_and_no_sounds_point_nowhere():
    likeness = Likeness("de")
    found = likeness.nearest("noch eine Runde", "nocheinmalbite")
    assert "leads as written" in found[Meaning("play_again")]
    assert "leads as spelled" in found[Meaning("repeat")]
    assert list(likeness.nearest("noch eine Runde", "")) == [Meaning("play_again")]
