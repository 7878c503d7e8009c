"""The log names whatever changes a number or an allowance."""

from collections import Counter

from tests.games.jack.scenario import GAME, GRAIDON, JACK, scenario
from tests.playing import logged


def test_an_attack_names_the_armour_and_the_weapon_that_makes_it_quick():
    table = scenario("J13+I5 G2+I8").strike("j13", "g2", "i5", pay=1)
    assert table.log(None)[0].endswith(
        "18 against 10. Goblin Warriors (2) has armour: Amulet of the Frozen Palace (8)."
        " With Medium Range Weapons (5), it takes only 1 action."
    )
    assert table.log(None)[-1].endswith("Discarded with it: Amulet of the Frozen Palace (8).")


def test_an_attack_names_the_curse_that_takes_a_bonus_away():
    table = scenario("J1 G3", mover=GRAIDON, graidon="I13").play("curse:i13").strike("g3", "j1")
    assert table.log(None)[1].endswith(
        "5 against 1. Spellbook of the Ancient Traveller (13) leaves Rangers of the Golden Boar (1)"
        " defenceless."
    )


def test_a_resurrection_names_the_action_and_the_points():
    table = scenario("J5+I12", kills=("", "J11")).play("resurrect:i12:j11:right")
    assert table.log(None) == [
        "Jack buys Liath (5) an action with Cauldron of Life (12).",
        "Jack resurrects Robin (11) on the right with Cauldron of Life (12), and Graidon loses 11"
        " points.",
    ]


def in_play(state):
    """Every card in the line, on a character or on a player, and whom each character serves."""
    view = state.view(None)
    cards = {(piece["card"], piece["seat"]) for piece in view["line"]}
    lying = [card for piece in view["line"] for card in [*piece["gear"], piece["stone"]]]
    return cards | {(card, None) for card in [*lying, *(s["curse"] for s in view["sides"])] if card}


def title(card_id):
    return next(card.title() for card in GAME.config.cards if card.id == card_id)


def required_words(before, move, after):
    """The words that the log of one input must contain, each with its kind of change."""
    for card, _ in in_play(before) ^ in_play(after):
        yield "card", title(card)
    verb, *named = move.key.split(":")
    if verb in ("banish", "petrify", "transform", "raise", "resurrect", "hasten", "move", "merge"):
        yield "magic", title(named[0])
    for seat in (JACK, GRAIDON):
        change = after.side(seat).score - before.side(seat).score
        if change < 0:
            yield "loss", f"loses {-change} point"
        elif change and len(before.current_attack().strikes) == 1:
            yield "score", f"scores {change}"
    if before.turn == after.turn:
        if after.actions > before.actions:
            yield "action", "gains 1 action"
        if sum(p.actions for p in after.line) > sum(p.actions for p in before.line):
            yield "bearer action", "an action with"
    if verb == "confirm":
        for strike in before.current_attack().strikes:
            target = before.piece(strike.target)
            seen = next(p for p in before.view(None)["line"] if p["card"] == target.card.id)
            if target.seat != move.seat and seen["defence"] != target.card.defence.value:
                yield "defence", "defenceless" if seen["defenceless"] else "has armour"


def test_random_play_changes_no_number_or_allowance_without_naming_the_cause():
    met = Counter()
    for seed in range(12):
        for before, move, events, after in logged(GAME, seed):
            logged_text = " ".join(event.text for event, _ in events)
            for kind, words in required_words(before, move, after):
                assert words in logged_text, (seed, move.key, logged_text)
                met[kind] += 1
    assert {*met} >= {"card", "magic", "score", "action", "bearer action", "defence"}
