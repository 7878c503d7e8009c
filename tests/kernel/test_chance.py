from collections import Counter
from random import Random

import pytest

from meadhall import IllegalMove
from meadhall.kernel.chance import Chance, die, marked_die

LOADED = Chance("throw", 0, (2, 0, 0, 1), ("none", "one", "two"))


def test_a_die_gives_the_number_that_it_shows():
    d8 = die("rune-die", 1, 8)

    assert d8.outcomes() == [(face, 1 / 8) for face in range(1, 9)]
    assert (d8.key(8), d8.outcome("roll:8")) == ("roll:8", 8)


def test_a_marked_die_may_have_blanks_and_gaps():
    roll = marked_die("throw", 0, [0, 0, 3, 1])

    assert roll.outcomes() == [(0, 0.5), (1, 0.25), (3, 0.25)]
    assert (roll.key(0), roll.outcome("roll:3")) == ("roll:0", 3)


def test_a_face_listed_twice_is_one_outcome_and_twice_as_likely():
    rng = Random(0)
    counts = Counter(LOADED.sample(rng) for _ in range(8000))

    assert LOADED.outcomes() == [(0, 0.5), (1, 0.25), (2, 0.25)]
    assert [counts[face] for face in range(3)] == pytest.approx([4000, 2000, 2000], rel=0.06)


@pytest.mark.parametrize("face", [0, 7, -1])
def test_a_face_that_the_die_lacks_is_refused(face):
    d6 = die("battle-die", 0, 6)
    with pytest.raises(IllegalMove, match="not a possible outcome of the battle-die"):
        d6.key(face)
    with pytest.raises(IllegalMove, match="not a possible outcome"):
        d6.outcome(f"roll:{face}")
