"""Whatever is typed, the parser gives a clear error or a card that plays.

For a long run with new examples, set MEADHALL_FUZZ to the number of them.
"""

import os
import re
from random import Random

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from meadhall import PackError
from meadhall.games.nordic_glory.game import NordicGlory
from meadhall.kernel.state import Journal
from tests.games.nordic_glory.cards.designs import DESIGNS
from tests.games.nordic_glory.position_builder import jarl, ritual, scenario, side
from tests.games.nordic_glory.rules.test_properties import (
    RITUALS,
    SECTIONS,
    cards_in,
    check_no_gaps,
    lines_of,
    questions,
)

LONG = int(os.environ.get("MEADHALL_FUZZ", "0"))
FUZZ = settings(
    max_examples=LONG or 60,
    derandomize=not LONG,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)

DESIGNED = [
    {name: re.sub(r"\{\w+\}", "2", design.get(name.title(), "")) for name in SECTIONS}
    for design in DESIGNS.values()
]
SEEDS = [{name: lines_of(table, name) for name in SECTIONS} for table in DESIGNED * 4 + RITUALS]
LINES = sorted({line for seed in SEEDS for lines in seed.values() for line in lines})
REFERENCE = (NordicGlory.home / "cards.md").read_text("utf-8")
QUOTED = sorted({*re.findall(r"`([a-z][^`\n]*)`", REFERENCE), "{", "{}", ":", "#", "1000", "-1"})

# Putting one of a kind for another keeps most lines sound, so that many are played.
KINDS = [
    ["own", "enemy", "any"],
    ["own shield", "enemy shield", "host", "qualifying shield", "any shield where row is highest"],
    ["0", "1", "2", "3", "999", "roll", "margin", "half enemy total", "999 times own losses"],
    ["attack", "defense", "dr", "damage", "total", "dice count", "ritual plays"],
    ["raise", "lower"],
    ["damage", "heal"],
    ["destroy", "strip", "cage"],
    ["hand", "valhalla", "seen cards"],
    ["draw", "movement", "rituals", "runes", "battle", "resolution"],
    ["and", "or"],
]
STARTS = ["have enemy", "if you lost:", "if no enemy shield where attached:"]
ENDS = ["for good", "next turn", "for 2 battle phases", "where unattached or damaged"]


def mutate(sections, rng):
    lines = rng.choice([lines for lines in sections.values() if lines])
    index = rng.randrange(len(lines))
    words, how = lines[index].split(), rng.randrange(10)
    if how < 4:
        found = [
            (match, kind)
            for kind in KINDS
            for match in re.finditer(rf"\b({'|'.join(kind)})\b", lines[index])
        ]
        if found:
            match, kind = rng.choice(found)
            lines[index] = f"{match.string[: match.start()]}{rng.choice(kind)}"
            lines[index] += match.string[match.end() :]
    elif how < 6:
        lines.insert(index + rng.randrange(2), rng.choice(LINES))
    elif how == 6:
        for name, more in rng.choice(SEEDS).items():
            sections[name] += more
    elif how == 7:
        lines[index] = " ".join(
            rng.choice([[rng.choice(STARTS), *words], [*words, rng.choice(ENDS)]])
        )
    elif how == 8:
        rng.shuffle(lines)
    else:
        at = rng.randrange(len(words) + 1)
        words[at : at + rng.randrange(3)] = rng.sample(QUOTED, rng.randrange(2))
        lines[index] = " ".join(words)


def check(sections, on_jarl, rng):
    more = {"hand": "card card pelt", "elements": "earth earth sky", "valhalla": "f"}
    more |= {"card": ritual(symbol="horn", **sections), "pelt": ritual("attach to any shield")}
    if on_jarl:
        more["chief"] = jarl({name: sections.get(name, "") for name in ("standing", "trigger")})
    red, blue = side("a b c / d e .", **more), side("x y T / r . .", **more)
    try:
        start = scenario(red, blue, ritual_plays=3, turn_limit=3).state
    except PackError as error:
        problems = error.problems
        assert problems
        assert all(re.match(r'cards\.toml: "(card|chief)".*\n.', text) for text in problems)
        return
    game = start.game
    assert NordicGlory.load(game.pack, None, {}).pack == game.pack
    start.journal, brought = Journal(), cards_in(start)
    for state in questions(start, rng):
        assert cards_in(game.decode(game.encode(state))) == brought
        check_no_gaps(state)
        for seat in state.waiting:
            assert state.view(seat)["asking"]["text"]
            assert all(state.label(seat, option) for option in state.options(seat))


@FUZZ
@given(st.sampled_from(SEEDS), st.integers(1, 4), st.integers(0))
def test_mutations_of_real_cards(card, count, seed):
    sections, rng = {name: list(lines) for name, lines in card.items()}, Random(seed)
    for _ in range(count):
        mutate(sections, rng)
    check({name: "\n".join(lines) for name, lines in sections.items()}, rng.random() < 0.2, rng)


PIECES = st.sampled_from(QUOTED) | st.sampled_from([*LINES, "\n"]) | st.text(max_size=12)


@FUZZ
@given(st.sampled_from(SECTIONS), st.lists(PIECES, max_size=6).map(" ".join) | st.text())
def test_any_text(section, text):
    check({"play": "attach to own shield", section: text}, False, Random(0))
