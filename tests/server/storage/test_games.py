"""A table with built decks stores and keeps only those decks, and loads as the same game."""

import json
from copy import deepcopy

import pytest
import sqlalchemy as sa

import meadhall
from meadhall.match.match import Match
from meadhall.packs.decks import with_lists
from meadhall.server import game_cache
from meadhall.server.errors import DamagedTable
from meadhall.server.game_cache import GameCache, GameRecipe
from meadhall.server.storage import schema as db
from meadhall.server.storage.engine import close, connect
from meadhall.server.storage.tables import TableStore
from tests.games.nordic_glory.twin_lists import GAME, LISTS


@pytest.fixture
def store(database):
    store = TableStore(connect(database))
    yield store
    close(store.engine)


def with_deck(name):
    return with_lists(GAME, [LISTS[1].replace("Zigzag", name), LISTS[0]])


def stored(store, game):
    return store.create(Match.start(game, ["human"] * 2))[0]


def loaded(store, table_ids):
    restarted = TableStore(store.engine)
    return [restarted.load(table_id).match.state.game for table_id in table_ids]


def test_the_pack_is_stored_and_checked_once_whatever_the_decks(store):
    games = [GAME, with_deck("One"), with_deck("Two"), with_deck("Two")]

    again = loaded(store, [stored(store, game) for game in games])

    with store.database.transaction() as connection:
        *decks, pack = sorted(map(len, connection.scalars(sa.select(db.packs.c.data))))
    assert len(decks) == 2
    assert max(decks) < pack / 10
    assert [(g.fingerprint, g.options) for g in again] == [
        (g.fingerprint, g.options) for g in games
    ]
    known = [game.known_to(viewer) for game in again for viewer in (0, 1, None)]
    assert len({id(game.config.cards) for game in again + known}) == 1


def test_a_game_with_built_decks_is_the_one_that_its_whole_pack_loads_as():
    game = with_deck("One")

    for each in (game, game.known_to(1), game.known_to(None)):
        whole = GAME.load(deepcopy(each.pack), None, each.options)
        assert json.dumps(whole.pack) == json.dumps(each.pack)
        assert whole.encode(whole.new()) == each.encode(each.new())
        assert "One" not in json.dumps(each.pack_parts().base["decks"])


def test_a_table_whose_row_holds_its_pack_and_its_decks_together_opens(store):
    game = with_deck("One")
    table_id = stored(store, game)
    with store.database.writing() as connection:
        whole = {"fingerprint": game.fingerprint, "data": json.dumps(game.pack)}
        connection.execute(db.packs.insert(), whole)
        connection.execute(db.tables.update().values(pack=game.fingerprint))

    (again,) = loaded(store, [table_id])

    assert again.fingerprint == game.fingerprint
    assert "one" not in again.known_to(1).pack["decks"]


def test_a_stored_deck_that_is_no_longer_legal_is_damage(store):
    table_id = stored(store, game := with_deck("One"))
    additions = deepcopy(game.pack_parts().additions)
    additions["decks"]["one"]["shields"].popitem()
    with store.database.writing() as connection:
        decks = db.packs.update().where(db.packs.c.base.is_not(None))
        connection.execute(decks.values(data=json.dumps(additions)))

    with pytest.raises(DamagedTable):
        loaded(store, [table_id])


def test_a_full_cache_drops_only_the_game_that_was_used_longest_ago(monkeypatch):
    monkeypatch.setattr(game_cache, "GAMES_KEPT", 2)
    cache, reads = GameCache(), [GAME.pack]

    for name in "abac":
        cache.get(name) or cache.load(name, GameRecipe.of(with_deck(name)), reads.pop)

    assert [name for name in "abc" if cache.get(name)] == ["a", "c"]


def test_a_pack_that_is_dropped_takes_its_games_along(monkeypatch):
    monkeypatch.setattr(game_cache, "PACKS_KEPT", 1)
    cache = GameCache()

    for game in (GAME, meadhall.load("valhalla")):
        cache.load(game.id, GameRecipe.of(game), game.pack.copy)

    assert (cache.get(GAME.id), cache.get("valhalla").id) == (None, "valhalla")
