"""What the compiler makes of each construct is fixed, because snapshots point into it.

A saved game holds the numbers of a routine, an instruction, a trigger and a name's slot. If a
listing here changes in more than the name of a class, older snapshots would resume at the wrong
place: add a migration to `model/snapshot.py` and a case to `saved_mid_card.json`, then update it.
"""

from meadhall.games.nordic_glory.cards.syntax.action_forms import CONTROL
from meadhall.games.nordic_glory.cards.syntax.heading_forms import HEADINGS
from meadhall.games.nordic_glory.game import NordicGlory
from tests.games.nordic_glory.position_builder import CARDS, blank, jarl, ritual, small_pack

_MIGRATE = "The compiler's output has changed, so saved games need a migration."
_BRANCHES = """require own shield
pay discard 1 from hand
choose victim from enemy shield
if you won: damage victim by 1
if you lost: draw 1 then draw 2
otherwise: heal victim by 1
you may discard 1 from hand then draw 1
otherwise: have enemy draw 1
pay burn 1 from own jarl
stop unless you tied
each player: draw 1"""
_LOOPS = """remember 2 as harm
for each guard in own shield: heal guard by harm
repeat 2 times: roll a die
repeat at will: create a copy of own shield as twin
at the same time: damage enemy jarl by 1 then damage own jarl by 1
offer mend or study"""
_MOMENTS = """in 2 turns during battle: put 1 rage counter on this
in resolution: put 1 luck counter on this
each turn during draw: draw 1
after the first roll: offer a re-roll
after the last roll: drop own dice
at end of turn: strip host"""
_LISTENERS = """when this would be damaged: instead draw 1
the next time you draw a card: destroy this
activate in movement: pay discard 1 from hand
heal this by 1
activate in rituals from valhalla: bring back this to play"""
_ON_HOST = "stay while host where row is 1\nset attack of host to 1\nraise own total by 1"
_CARDS = {
    "branches": ritual(_BRANCHES),
    "loops": ritual(_LOOPS),
    "moments": ritual("attach to own shield", standing=_ON_HOST, trigger=_MOMENTS),
    "must": ritual("enemy must discard 2 from hand"),
    "answer": ritual(trigger="answer when enemy plays a ritual: cancel it"),
    "trap": ritual(trigger="face down until you draw a card: draw 1"),
    "a": blank(trigger=_LISTENERS),
    "troll": CARDS["heart-troll"] | {"upkeep": "discard 1 from hand"},
    "chief": jarl(
        {"trigger": "at end of turn: draw 1"}, {"trigger": "when you roll a 6: win the game"}
    ),
}
# For each card, its routines. `target` is where a jump goes. The other numbers are of names.
_LISTINGS = {
    "branches": [
        "Transfer, Choose name=0, Damage, JumpUnless target=7, Draw, Draw, Jump target=8, Heal, "
        "May target=12 name=1, Transfer, Draw, Jump target=13, Draw, StopUnless, Burn, "
        "StopUnless, Draw, Draw"
    ],
    "loops": [
        "BindNumber name=0, BindShields name=1, NextShield target=5 name=2 rest=1, Heal, JumpBack "
        "target=2, BindNumber name=3, CountDown target=9 name=3, Roll, JumpBack target=6, "
        "CreateTokens name=5, May target=12 name=4, JumpBack target=9, Damage batch=6, Damage "
        "batch=6, DealBatch batch=6, Offer name=7"
    ],
    "moments": [
        "Attach, AffectShields, RegisterEffects",
        "AddCounters name=0",
        "AddCounters name=1",
        "Draw",
        "OfferReroll",
        "ChangeDice",
        "Strip",
    ],
    "must": ["Transfer"],
    "answer": ["", "ProposeAnswer, Cancel"],
    "trap": ["", "Draw"],
    "a": ["", "Cancel, Draw", "Remove", "Transfer, Heal", "BringBack"],
    "troll": ["PlaceTroll", "Transfer"],
    "chief": ["", "Draw", "WinGame"],
}
_NUMBERS = ("target", "name", "rest", "batch")
GAME = NordicGlory.load(small_pack(_CARDS), None, {})
SCRIPTS = {card.id: card.script for card in GAME.config.cards if card.id in _CARDS}


def _listed(verb):
    numbers = {field: getattr(verb, field, None) for field in _NUMBERS}
    used = [f"{field}={n}" for field, n in numbers.items() if isinstance(n, int) and n >= 0]
    return " ".join([type(verb).__name__, *used])


def test_the_instructions_keep_their_places():
    listings = {
        card: [", ".join(_listed(line.verb) for line in routine) for routine in script.routines]
        for card, script in SCRIPTS.items()
    }
    assert listings == _LISTINGS, _MIGRATE


def test_triggers_and_counters_keep_their_numbers():
    assert [each.routine for each in SCRIPTS["moments"].triggers] == [1, 2, 3, 4, 5, 6], _MIGRATE
    assert list(GAME.config.glossary.counters) == ["rage", "luck"], _MIGRATE


def test_the_cards_here_use_every_heading_and_control_form():
    trees = [tree for card in _CARDS for tree in GAME.checked_pack.trees[card]]
    used = {node.kind for tree in trees for node in tree.walk()} | {"otherwise"}
    assert {form.id for form in CONTROL + HEADINGS} - used == set()
