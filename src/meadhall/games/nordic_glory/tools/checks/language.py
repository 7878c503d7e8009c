"""Nordic Glory's `Checks` capability."""

import re
from collections.abc import Sequence

from meadhall.games.nordic_glory.model.constants import NONE, SEAT_NAMES
from meadhall.games.nordic_glory.model.spots import SLOT_KEYS
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.rules.draw import ChooseDeck
from meadhall.games.nordic_glory.rules.movement import Movement
from meadhall.games.nordic_glory.rules.rituals import Rituals
from meadhall.games.nordic_glory.rules.runes import RollRune
from meadhall.games.nordic_glory.tools import typed_dice
from meadhall.games.nordic_glory.tools.checks.expectations import Expectations
from meadhall.games.nordic_glory.tools.checks.facts import Facts
from meadhall.games.nordic_glory.tools.checks.position import read_position, write_position
from meadhall.games.nordic_glory.tools.checks.statements import read_statement
from meadhall.games.nordic_glory.tools.checks.values import CardWords
from meadhall.games.nordic_glory.tools.positions.model import has_extras
from meadhall.games.nordic_glory.tools.positions.parser import LayoutReader
from meadhall.kernel.errors import InputError
from meadhall.kernel.state import State
from meadhall.packs.checks.language import CheckLanguage, Verifier
from meadhall.packs.checks.lines import Span
from meadhall.packs.positions.text import read_tables

_PASS = "done"
_PLAY = re.compile("play ", re.IGNORECASE)
_PICK = re.compile(
    rf"(?:(?:pick|choose|target|strike) )?(?:({'|'.join(SEAT_NAMES)})(?:['\u2019]s)? )?",
    re.IGNORECASE,
)


class GloryChecks(CheckLanguage):
    """The words of Nordic Glory's checks, for one pack."""

    def __init__(self, game: LoadedGame) -> None:
        self._game = game
        self._cards = CardWords(game.config.cards)
        glossary = game.config.glossary
        self._expectations = Expectations(self._cards, glossary)
        self._runes = {c.id: glossary.runes[c.rune] for c in game.config.cards if c.rune != NONE}

    def start(self, position: Sequence[Span]) -> State:
        return read_position(self._game, self._cards, position)

    def verifier(self, state: State) -> Verifier:
        facts = Facts(state, self._runes)
        return lambda line: self._expectations.verify(read_statement(line), facts)

    def may_end(self, state: State) -> bool:
        return isinstance(state.steps[-1], ChooseDeck | Movement | Rituals | RollRune)

    def forced_pass(self, state: State, seat: int) -> str | None:
        keys = [state.key(seat, option) for option in state.options(seat)]
        return _PASS if keys == [_PASS] and not self.may_end(state) else None

    def key_meant(self, state: State, seat: int, move: Span) -> str | None:
        verbs = {option["verb"] for option in state.describe_options(seat)}
        if play := _PLAY.match(move.text):
            name = move.part(play.end())
            if isinstance(state.steps[-1], Rituals) or self._cards.names.matches(name.text):
                return self._card_key(state, seat, "play", name)
            return None
        pick = _PICK.match(move.text)
        assert pick is not None
        # A card's own name may start with one of those words.
        is_whole = self._cards.names.matches(move.text)
        name, side = (move, None) if is_whole else (move.part(pick.end()), pick[1])
        if not self._cards.names.matches(name.text):
            return None
        if "card" in verbs:
            return self._card_key(state, seat, "card", name)
        if verbs & {"pick", "target"}:
            return self._piece_key(state, seat, "pick" in verbs, name, side)
        return None

    def outcome_names(self, state: State, key: str) -> Sequence[str]:
        verb, _, value = key.partition(":")
        if verb == "roll" and not value.isdigit():  # A shield that is picked at random.
            return self._shield_names(state, value)
        if verb != "roll" and value in self._cards.by_id:
            return [self._cards.spell(value), value, self._cards.by_id[value].name]
        assert isinstance(state, GloryState)
        # A face of the rune die may be given by its rune.
        return typed_dice.label(state, int(value)).split(": ") if verb == "roll" else [value]

    def position_lines(self, text: str) -> list[str]:
        layout = LayoutReader(self._game).read(read_tables(text, self._game.id))
        if has_extras(layout):
            raise InputError(
                "A check cannot start with attachments or lasting effects. Lay out the position"
                " without them, and play their cards."
            )
        return write_position(self._cards, layout)

    def changes(self, before: State, after: State) -> list[str]:
        return list(
            self._expectations.changes(Facts(before, self._runes), Facts(after, self._runes))
        )

    def title(self, keys: Sequence[str]) -> str:
        played = (key.removeprefix("play:") for key in keys if key.startswith("play:"))
        return next((self._cards.by_id[card].name for card in played), "Position")

    def _shield_names(self, state: State, place: str) -> list[str]:
        """The ways to write a shield that is picked at random, from a place such as `red-r1c2`."""
        side, _, slot = place.title().partition("-")
        seen = state.view(None)["sides"][SEAT_NAMES.index(side)]
        name = self._cards.spell(seen["grid"][SLOT_KEYS.index(slot.lower())]["card"])
        return [f"{side} row {slot[1]} column {slot[3]}", place, f"{side} {name}", name]

    def _card_key(self, state: State, seat: int, verb: str, name: Span) -> str:
        """The key that uses a card. Of several with one name, it is the one on offer."""
        keys = [f"{verb}:{card.id}" for card in self._cards.matches(name)]
        offered = [key for key in keys if self._game.option(key) in state.options(seat)]
        if len(offered) > 1:
            name.fail(self._cards.names.why_not(name.text))
        return (offered or keys)[0]

    def _piece_key(
        self, state: State, seat: int, is_pick: bool, name: Span, side: str | None
    ) -> str | None:
        """The key that picks or strikes a piece. None if several could be meant."""
        ids = [card.id for card in self._cards.matches(name)]
        keys = []
        for owner, seen in enumerate(state.view(seat)["sides"]):
            if side is None or side.title() == SEAT_NAMES[owner]:
                whose = "own" if owner == seat else "enemy"
                slots = [
                    slot
                    for slot, piece in zip(SLOT_KEYS, seen["grid"], strict=True)
                    if piece and piece["card"] in ids
                ]
                if is_pick:
                    keys += [f"pick:{whose}-{slot}" for slot in slots]
                elif owner != seat:
                    keys += [f"target:{slot}" for slot in slots]
        if not keys:
            name.fail("No such piece is there to be picked.")
        offered = [key for key in keys if self._game.option(key) in state.options(seat)]
        return None if len(offered) > 1 else (offered or keys)[0]


def check_language(game: LoadedGame) -> CheckLanguage:
    return GloryChecks(game)
