"""Attachments, lasting effects and counters in a position."""

import pytest

from meadhall import InputError
from meadhall.games.nordic_glory.model import effects
from meadhall.games.nordic_glory.tools.checks.language import GloryChecks
from meadhall.games.nordic_glory.tools.positions.fields import EFFECT_KINDS
from tests.games.nordic_glory.samples import position_text
from tests.games.positions import game_of, laid_out

ROW = 'row1 = ["Berserker", "Old Scar", "Kin Guard"]'


def state_of(red=ROW, top=""):
    return laid_out(game_of("nordic-glory"), position_text(red, ROW, top))


def first_piece(state, seat=0):
    return state.view(None)["sides"][seat]["grid"][0]


def carrying(card, more=""):
    return ROW.replace('"Berserker"', f'{{ card = "Berserker", attached = "{card}"{more} }}')


def test_every_kind_of_effect_has_a_name():
    assert len(set(EFFECT_KINDS)) == effects.LAST_KIND + 1


def test_an_attachment_gives_its_host_what_its_card_says():
    maiden = first_piece(state_of(carrying("Shield Maiden (Snow)")))
    teeth, plain = first_piece(state_of(carrying("Carved Teeth"))), first_piece(state_of())

    assert maiden["elements"] == ["snow"]
    assert (teeth["attack"] - plain["attack"], teeth["dr"] - plain["dr"]) == (1, 2)


def test_an_attachment_is_lost_to_the_discard_of_whoever_played_it():
    """R43."""
    row = 'row2 = ["Hawk Tamer"]\n' + carrying("Carved Teeth", ', attached_by = "blue"')
    state = state_of(row, 'phase = "movement"')
    state.play(0, "swap:r1c1-r2c1")

    assert [len(side.discard.cards()) for side in state.sides] == [0, 1]
    assert state.effects == ()


def test_an_attachment_that_acts_each_turn_acts_as_its_phase_opens():
    """R44."""
    state = state_of(carrying("Jörmungandr the Destroyer", ', attached_by = "blue"'))

    assert (state.chance.purpose, state.chance.seat) == ("card-die", 1)


def test_an_effect_holds_until_the_phase_that_is_given():
    effect = '{ kind = "add_attack", card = "Ragnarok", on = "Blue R1C1", value = 4'
    state = state_of(top=f'effects = [{effect}, until_phase = "rituals" }}]')
    boosted = first_piece(state, 1)["attack"]
    for seat in (0, 1):
        state.play(seat, "done")

    assert boosted - first_piece(state, 1)["attack"] == 4


@pytest.mark.parametrize(
    ("effect", "cause"),
    [
        ('kind = "total"', 'needs the "card"'),
        ('kind = "caged", card = "Caged Bird"', 'needs a slot, as "on"'),
        ('kind = "caged", card = "Caged Bird", on = "red r3c3"', "No shield stands"),
        ('kind = "attached", card = "Ragnarok", on = "red r1c1"', "not an attachment"),
        ('kind = "delayed", card = "Ragnarok"', "no such trigger"),
        ('kind = "double_dice", card = "Ragnarok", value = -1', "from 0 to"),
        ('kind = "set_element", card = "Ragnarok", on = "red r1c1"', 'the field "element"'),
        ('kind = "total", card = "Ragnarok", until_phase = "draw"', "ended already"),
        ('kind = "totl"', 'Did you mean "total"'),
    ],
)
def test_an_effect_that_cannot_be_is_refused_with_its_cause(effect, cause):
    with pytest.raises(InputError, match=f"effects 1.*{cause}"):
        state_of(top=f"effects = [{{ {effect} }}]")


def test_a_check_is_not_saved_without_the_effects_that_its_position_had():
    checks = GloryChecks(game_of("nordic-glory"))

    with pytest.raises(InputError, match="cannot start with attachments"):
        checks.position_lines(position_text(carrying("Brisingamen"), ROW))
