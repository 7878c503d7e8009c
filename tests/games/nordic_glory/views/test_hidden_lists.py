"""The list of a built deck is hidden until the game ends (§14, R49)."""

import json
import pickle
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest

import meadhall
from meadhall import InputError, Sight
from meadhall.games.nordic_glory.model.constants import BOTTOM, HAND
from meadhall.games.nordic_glory.model.effects import ATTACHED
from meadhall.games.nordic_glory.pack.schema import DeckTable
from meadhall.games.nordic_glory.pack.validate import deck_problems
from meadhall.games.nordic_glory.rules.zones import transfer
from meadhall.games.nordic_glory.tools.decks.tool import Query, answer
from meadhall.kernel.hidden.zones import EVERYONE, Redeal
from meadhall.match.record import parse_record, record_for, whole_record
from meadhall.packs.decks import with_lists
from meadhall.packs.names import Hints
from tests.games.nordic_glory.twin_lists import DIFFERING, GAME, LISTS, SWAPS, twin_games

RED, BLUE = 0, 1
NUMBERS = {card.id: card.number for card in GAME.config.cards}


def twin_states(games, seed=0, moves=150):
    """Pairs of positions after the same moves. Red may draw the differing cards, in secret."""
    states, rng = [game.new() for game in games], Random(seed)
    swapped = {NUMBERS[own]: NUMBERS[new] for own, new in SWAPS}
    for _ in range(moves):
        if states[0].over:
            return
        if chance := states[0].chance:
            is_reds = chance.seat == RED and chance.purpose.endswith("deck")
            is_secret = is_reds and states[0].steps[-1].place == HAND
            differing = [face for face in chance.faces if is_reds and face in swapped]
            others = [face for face in chance.faces if face not in differing]
            face = rng.choice(differing if is_secret and differing and states[0].turn else others)
            states[0].resolve(face)
            states[1].resolve(swapped[face] if face in differing else face)
            continue
        yield states
        seat = states[0].waiting[0]
        option = rng.choice([o for o in states[0].options(seat) if o in states[1].options(seat)])
        for state in states:
            state.apply(seat, option)


@cache
def ideas_with_hidden_lists():
    game = meadhall.load("nordic-glory", pack=Path(__file__).parents[1] / "cards" / "ideas")
    texts = [answer(game, Query(deck=deck))["text"] for deck in game.options["decks"]]
    return with_lists(game, texts)


def known(state, viewer):
    """All that a program can get from a viewer's view, sample and record."""
    guess = state.resample(viewer, Random(1))
    game = guess.game
    record = record_for(viewer, state, ["human"] * 2, []).dumps()
    parts = [state.view(viewer), game.describe(), game.fingerprint, game.encode(guess), record]
    return json.dumps([*parts, guess.view(RED), game.encode(game.new())]), pickle.dumps(guess)


def check_twins(games):
    for number, states in enumerate(twin_states(games)):
        for viewer in (BLUE, None) if number % 12 == 0 else ():
            assert known(states[0], viewer) == known(states[1], viewer), "the list leaks"


def opening(game):
    return next(twin_states([game, game]))[0]


def brought(state, seat):
    """The ids of all the seat's cards, wherever they are."""
    side, cards = state.sides[seat], state.config.cards
    held = [card for zone in [*side.piles(), side.deck(0), side.deck(1)] for card in zone.cards()]
    pieces = [piece for piece in state.grid if piece and not state.is_token(piece.serial)]
    held += [state.real_card(piece) for piece in pieces if piece.player == seat]
    attached = [e for e in state.effects if (e.kind, e.seat) == (ATTACHED, seat)]
    held += [effect.card for effect in attached if not state.is_token(effect.source)]
    held += [state.config.element_cards[e] for e, n in enumerate(side.elements) for _ in range(n)]
    copies = Counter(
        cards[card].id for card in [*held, side.playing, *side.taken_away] if card >= 0
    )
    return copies - Counter(cards[card].id for card in state.sides[1 - seat].taken_away)


def problems(copies, game=GAME):
    pack = game.checked_pack
    shields = {card: n for card, n in copies.items() if pack.tables[card].kind == "shield"}
    rituals = dict(copies - Counter(shields))
    deck = DeckTable(
        name="Guess", jarl=game.new().sides[0].jarl.id, shields=shields, rituals=rituals
    )
    return deck_problems(deck, pack.tables, pack.heading.numbers.values(), Hints(()))


def test_twins_give_the_other_seat_and_a_spectator_the_same_views_samples_and_records():
    check_twins(twin_games())


LEAKS = [(type(GAME), "known_to", lambda game, _: game)]
if not meadhall.COMPILED:  # Compiled code cannot be patched.
    LEAKS.append((Redeal, "guess_unseen", lambda *_: None))


@pytest.mark.parametrize(("owner", "name", "leak"), LEAKS)
def test_the_twins_find_a_planted_leak(monkeypatch, owner, name, leak):
    monkeypatch.setattr(owner, name, leak)

    with pytest.raises(AssertionError, match="the list leaks"):
        check_twins(twin_games())


@pytest.mark.parametrize("name", ["heuristic", pytest.param("search:8", marks=pytest.mark.slow)])
def test_bots_choose_alike_in_twins(name):
    asked = 0
    for states in twin_states(twin_games(), seed=1, moves=100):
        if len(states[0].options(BLUE)) > 1:
            assert len({meadhall.bot(name, seed=asked).choose(one, BLUE) for one in states}) == 1
            asked += 1
    assert asked > 10


def test_a_sample_is_a_legal_deck_that_agrees_with_the_view_and_the_owner_keeps_its_own():
    game, rng, guessed = twin_games()[1], Random(2), set()
    state, true = game.new(), brought(game.new(), RED)
    while not state.over:
        for viewer in (BLUE, None) if rng.random() < 0.05 else ():
            guess = state.resample(viewer, rng)
            assert (problems(brought(guess, RED)), guess.view(viewer)) == ([], state.view(viewer))
            assert brought(state.resample(RED, rng), RED) == true
            guessed |= {*brought(guess, RED)}
        if state.chance:
            state.resolve(state.chance.sample(rng))
        else:
            state.apply(state.waiting[0], rng.choice(state.options(state.waiting[0])))
    playable = {card for card, table in GAME.pack["cards"].items() if table["kind"] != "jarl"}
    assert len(guessed) > 0.95 * len(playable)
    assert brought(state.resample(BLUE, rng), RED) == true


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_samples_stay_legal_among_cards_that_search_steal_lie_face_down_and_make_tokens(seed):
    game, rng = ideas_with_hidden_lists(), Random(seed)
    state = game.new()
    while not state.over and state.turn < 12:
        if state.chance:
            state.resolve(state.chance.sample(rng))
            continue
        seat = state.waiting[0]
        guess = state.resample(seat, rng)
        assert problems(brought(guess, 1 - seat), game) == []
        assert brought(guess, seat) == brought(game.new(), seat)
        again = [one.resample(seat, Random(0)) for one in (state, guess)]
        assert game.encode(again[0]) == game.encode(again[1])
        options = state.options(seat)
        state.apply(seat, rng.choice(options[:-1] or options))


def test_a_sample_keeps_the_cards_that_were_seen_and_then_hidden_again():
    game = twin_games()[0]
    state = opening(game)
    red = state.sides[RED]
    red.hand = red.hand.shown(EVERYONE, None)
    seen = Counter(state.config.cards[card].id for card in red.hand.cards())
    for card in red.hand.cards()[:4]:
        transfer(state, RED, card, HAND, BOTTOM, RED, False)
    state = game.decode(game.encode(state))

    assert len(state.sides[RED].hand.known(BLUE)) < 4
    for seed in range(10):
        copies = brought(state.resample([BLUE, None][seed % 2], Random(seed)), RED)
        assert (seen <= copies, problems(copies)) == (True, [])


def test_a_sample_survives_pickling_and_plays_to_the_end():
    state, rng = opening(twin_games()[1]), Random(0)
    guess = pickle.loads(pickle.dumps(Sight(state, BLUE).sample(rng)))
    while not guess.over:
        if guess.chance:
            guess.resolve(guess.chance.sample(rng))
        else:
            guess.apply(guess.waiting[0], rng.choice(guess.options(guess.waiting[0])))

    assert guess.view(BLUE)["sides"][RED]["deck"] == {"id": "hidden-deck", "name": "Hidden deck"}


def test_a_list_is_in_its_owners_view_and_at_the_end_in_everybodys():
    state = opening(twin_games()[1])
    own = state.view(RED)["sides"][RED]["deck"]
    assert (own["name"], sum(own["cards"].values())) == ("Zigzag", 1 + 24 + 45)

    state.resign(BLUE)

    assert [state.view(viewer)["sides"][RED]["deck"] for viewer in (BLUE, None)] == [own, own]
    assert "Red's deck list: " in state.game.picture(state.view(BLUE))
    assert "zigzag" in record_for(None, state, ["human"] * 2, []).pack["decks"]


def test_open_lists_and_the_packs_own_are_known_to_all():
    state, usual = opening(twin_games(open_deck_lists=True)[1]), opening(GAME)

    assert SWAPS[0][1] in state.view(None)["sides"][RED]["deck"]["cards"]
    for one in (state, usual):
        guess = one.resample(BLUE, Random(0))
        assert (guess.game, brought(guess, RED)) == (one.game, brought(one, RED))


def test_a_record_from_before_lists_were_hidden_goes_on_with_them_hidden():
    record = whole_record(opening(twin_games()[1]), ["human"] * 2, []).model_copy(deep=True)
    del record.options["open_deck_lists"]
    for deck in record.pack["decks"].values():
        deck.pop("built", None)
    record.options["decks"][BLUE] = "drang"

    state = parse_record(record.dumps().encode()).load_game().decode(record.position)

    names = [side["deck"]["name"] for side in state.view(None)["sides"]]
    assert names == ["Hidden deck", "Drang (stand-in)"]


def test_load_takes_deck_lists_as_a_table_does():
    game = meadhall.load("nordic-glory", deck_lists=[None, LISTS[1]])

    assert game.options["decks"] == ["thegn", "zigzag"]
    assert [card in brought(game.new(), BLUE) for card in DIFFERING] == [False, True] * 2


@pytest.mark.parametrize(
    ("game", "lists", "cause"),
    [
        ("nordic-glory", "6 Blood", "takes a list"),
        ("nordic-glory", ["6 Blood"], "seat 0 is not a legal deck"),
        ("nordic-glory", ["#" * 20_001], "too long"),
        ("valhalla", ["6 Blood"], "has no decks"),
    ],
)
def test_load_explains_deck_lists_that_it_cannot_use(game, lists, cause):
    with pytest.raises(InputError, match=cause):
        meadhall.load(game, deck_lists=lists)
