"""The position: two sides, their battlefields, and the effects in play."""

from random import Random
from typing import TYPE_CHECKING, Any, Final, final

from meadhall.games.nordic_glory.model.config import Card, Config, ScriptSummary
from meadhall.games.nordic_glory.model.constants import (
    NONE,
    PHASES,
    RESOLUTION,
    RITUAL_DECK,
)
from meadhall.games.nordic_glory.model.effects import (
    ATTACHED,
    IN_FORCE,
    KEYWORD,
    SET_ENHANCEMENT,
    Effect,
    keyword_in,
)
from meadhall.games.nordic_glory.model.memory import IS_TOKEN, NO_COUNTERS, PRINTED_CARD, Departed
from meadhall.games.nordic_glory.model.monitor import Monitor
from meadhall.games.nordic_glory.model.side import Side, notes_of
from meadhall.games.nordic_glory.model.spots import SLOTS, SPOTS
from meadhall.kernel.bitsets import has, only
from meadhall.kernel.duel import opponent
from meadhall.kernel.hidden.prior import surplus
from meadhall.kernel.hidden.zones import (
    Pile,
    Redeal,
    faces,
)
from meadhall.kernel.state import State
from meadhall.kernel.steps import Step

if TYPE_CHECKING:
    from meadhall.kernel.game import Game

PHASES_A_TURN: Final = len(PHASES)
NO_LOSSES: Final[tuple[int, ...]] = (0, 0)


@final
class Piece:
    """A shield or troll on a battlefield. It is immutable: a hit makes a new one.

    A card gets a new `serial` each time that it enters, which makes it new to all effects (R41).
    `player` brought it into play. `taken` is its damage this turn, for caps (R36), and `fresh` says
    that it came from the hand this turn (R13).
    """

    def __init__(
        self, card: Card, serial: int, player: int, damage: int, taken: int, fresh: bool
    ) -> None:
        self.card: Final = card
        self.serial: Final = serial
        self.player: Final = player
        self.damage: Final = damage
        self.taken: Final = taken
        self.fresh: Final = fresh

    def with_damage(self, damage: int, taken: int, fresh: bool) -> "Piece":
        """A copy of this piece with other counters."""
        return Piece(self.card, self.serial, self.player, damage, taken, fresh)


@final
class GloryState(State):
    """A position of Nordic Glory. `grid` has the piece on each of the 18 spots, or None."""

    def __init__(
        self,
        game: "Game[Any]",
        steps: list[Step[Any]],
        config: Config,
        sides: list[Side],
        grid: list[Piece | None],
    ) -> None:
        super().__init__(game, steps)
        self.config: Final = config
        self.sides: Final = sides
        self.grid: Final = grid
        self._effects: tuple[Effect, ...] = ()
        # Bitsets that let the rules skip what no card uses: the kinds of effect in force, the
        # kinds of standing line, and the listeners. Then the last two without the effects' part.
        self._kinds = self._standing = self._heard = 0
        self._lasting_standing = self._lasting_heard = 0
        # Whether any piece or Element may have lines of its own.
        self.has_permanents = False
        self.counters = NO_COUNTERS
        self.departed: tuple[Departed, ...] = ()
        # How many reactions and repetitions the present move has set off (R57).
        self.work = 0
        self.turn = 0
        self.phase = RESOLUTION
        self.first = NONE
        self.serials = 0
        self.last_face = 0
        self.face = 0
        self.rune = NONE
        self.rerolled = False
        self.fought = False
        self.winner = NONE
        self.margin = 0
        # Each seat's shields destroyed this turn. They are counted only if some card asks.
        self.losses = NO_LOSSES
        self.monitor: Monitor | None = None

    def copy_position(self) -> "GloryState":
        sides = [self.sides[0].copy(), self.sides[1].copy()]
        clone = GloryState(self.game, self.steps.copy(), self.config, sides, self.grid.copy())
        clone._effects, clone._kinds = self._effects, self._kinds
        clone._standing, clone._heard = self._standing, self._heard
        clone._lasting_standing = self._lasting_standing
        clone._lasting_heard = self._lasting_heard
        clone.has_permanents = self.has_permanents
        clone.counters = self.counters
        clone.departed = self.departed
        clone.work = self.work
        clone.turn = self.turn
        clone.phase = self.phase
        clone.first = self.first
        clone.serials = self.serials
        clone.last_face = self.last_face
        clone.face = self.face
        clone.rune = self.rune
        clone.rerolled = self.rerolled
        clone.fought = self.fought
        clone.winner = self.winner
        clone.margin = self.margin
        clone.losses = self.losses
        return clone

    def redeal(self, viewer: int | None, rng: Random) -> None:
        """Determinize: deal again the cards that the viewer has not seen."""
        for seat, side in enumerate(self.sides):
            decks = side.unknown_decks(viewer)
            deal = Redeal(viewer, rng, self.config.backs, side.piles(), decks)
            if self.config.priors[seat]:
                self._guess_list(seat, viewer, deal, rng)
            side.redeal(viewer, deal, self.config, rng)

    def _guess_list(self, seat: int, viewer: int | None, deal: Redeal, rng: Random) -> None:
        """Replace the unseen cards of a hidden list, unless the viewer knows that list (R49)."""
        side, priors = self.sides[seat], self.config.priors[seat]
        remembered = side.remembered.known(viewer)
        side.remembered = notes_of(viewer, side.remembered)
        if viewer == seat or self.over:
            return
        seen = self.seen_cards(seat, viewer)
        certain = surplus(remembered, seen)
        # The cards that it has taken from the enemy count against no limit of its list.
        taken = list(self.sides[opponent(seat)].taken_away)
        face_down = side.face_down.count() - len(side.face_down.known(viewer))
        if face_down > 0:
            possible = side.possible_face_down(self.config)
            fitting = [card for card in certain if has(possible, card)]
            prior, known = priors[RITUAL_DECK].narrowed(possible), surplus(seen + certain, taken)
            fitting += prior.draw(face_down - len(fitting), known, rng)
            certain = fitting + surplus(certain, fitting)
        deal.guess_unseen(priors, surplus(seen, taken), certain)

    def seen_cards(self, seat: int, viewer: int | None) -> list[int]:
        """The cards that a viewer can see a seat to have, or has seen the enemy take from it."""
        side = self.sides[seat]
        cards = [card for pile in side.piles() for card in pile.known(viewer)]
        for deck in [side.shield_deck, side.ritual_deck]:
            cards += [card for card in faces(deck.top + deck.bottom, viewer) if card is not None]
        cards += side.shuffled_in.known(viewer) + list(side.taken_away)
        pieces = [piece for piece in self.grid if piece is not None and piece.player == seat]
        cards += [self.real_card(piece) for piece in pieces if not self.is_token(piece.serial)]
        attached = [e for e in self._effects if e.kind == ATTACHED and e.seat == seat]
        cards += [effect.card for effect in attached if not self.is_token(effect.source)]
        for element, card in self.config.element_cards.items():
            cards += [card] * side.elements[element]
        return cards if side.playing == NONE else cards + [side.playing]

    def phase_index(self) -> int:
        """The present phase, counted from the start of the game."""
        return self.turn * PHASES_A_TURN + self.phase

    def turn_end(self) -> int:
        """The index of this turn's last phase."""
        return self.turn * PHASES_A_TURN + RESOLUTION

    def next_phase_start(self, phase: int) -> int:
        """The index of the next such phase, which is never the one under way (R42)."""
        turn = self.turn if phase > self.phase else self.turn + 1
        return turn * PHASES_A_TURN + phase

    def new_serial(self) -> int:
        """A number that no piece or play of a card has had yet."""
        self.serials += 1
        return self.serials

    @property
    def effects(self) -> tuple[Effect, ...]:
        return self._effects

    @effects.setter
    def effects(self, effects: tuple[Effect, ...]) -> None:
        kinds, standing, heard = 0, self._lasting_standing, self._lasting_heard
        for effect in effects:
            kinds |= only(effect.kind)
            script = self._script_in_force(effect)
            if script is not None:
                standing |= script.standing_kinds
                heard |= script.heard
        self._effects, self._kinds = effects, kinds | standing
        self._standing, self._heard = standing, heard

    def _script_in_force(self, effect: Effect) -> ScriptSummary | None:
        """The script that an effect keeps in force, if it keeps any."""
        config, kind = self.config, effect.kind
        if kind in (IN_FORCE, ATTACHED):
            return config.scripts[effect.card]
        if kind == KEYWORD:
            return config.scripts[config.glossary.keywords[keyword_in(effect.value)].script]
        if kind == SET_ENHANCEMENT and effect.value in config.glossary.added_enhancements:
            return config.scripts[config.glossary.added_enhancements[effect.value].script]
        return None

    def refresh_masks(self) -> None:
        """Work the bitsets out again, after a card with lines of its own has come or gone."""
        config, standing, heard = self.config, 0, 0
        scripts: list[ScriptSummary] = []
        for piece in self.grid:
            if piece is not None:
                scripts += config.printed_scripts[piece.card.number]
        for side in self.sides:
            for element, count in enumerate(side.elements):
                if count > 0 and element in config.element_cards:
                    scripts += config.printed_scripts[config.element_cards[element]]
            for card in side.answers:
                heard |= config.scripts[card].answered
        self.has_permanents = len(scripts) > 0
        for script in scripts + [side.jarl.script for side in self.sides]:
            standing |= script.standing_kinds
            heard |= script.heard
        self._lasting_standing, self._lasting_heard = standing, heard
        self.effects = self._effects

    def refresh_for(self, card: int) -> None:
        """Refresh the bitsets if this card, which has come or gone, has any part in them."""
        if self.config.has_abilities[card]:
            self.refresh_masks()

    def add_element(self, seat: int, element: int, count: int) -> None:
        """Put Element cards on a Jarl, or with a negative count, take them off."""
        self.sides[seat].add_element(element, count)
        self.refresh_for(self.config.element_cards[element])

    def add_effect(self, effect: Effect) -> None:
        self.effects = self.effects + (effect,)
        if self.monitor is not None:
            self.monitor.effect_added(effect)

    def may_have(self, kinds: int) -> bool:
        """Whether an effect of any kind in this bitset may be in force: a quick first check."""
        return self._kinds & kinds != 0

    def has_effect(self, kind: int) -> bool:
        """Whether a fixed effect of this kind is in force. Standing lines do not count."""
        for effect in self._effects:
            if effect.kind == kind:
                return True
        return False

    def has_standing(self, kinds: int) -> bool:
        """Whether a standing line of any kind in this bitset may be in force."""
        return self._standing & kinds != 0

    def hears(self, listeners: int) -> bool:
        """Whether any of the listeners in this mask may be in force."""
        return self._heard & listeners != 0

    def effect_on(self, piece: Piece, kind: int) -> Effect | None:
        """The latest effect of a kind on a piece."""
        if self._kinds >> kind & 1 == 0:
            return None
        found = None
        for effect in self._effects:
            if effect.shield == piece.serial and effect.kind == kind:
                found = effect
        return found

    def is_token(self, entity: int) -> bool:
        return self.counters.get(entity, IS_TOKEN) != 0

    def real_card(self, piece: Piece) -> int:
        """The card that a piece is, whatever it has become a copy of."""
        printed = self.counters.get(piece.serial, PRINTED_CARD)
        return printed - 1 if printed else piece.card.number

    def last_known(self, serial: int) -> Departed | None:
        """The record of a piece that has left the battlefield this turn."""
        for departed in self.departed:
            if departed.serial == serial:
                return departed
        return None

    def piece(self, spot: int) -> Piece:
        """What stands on a spot that is known to be filled."""
        piece = self.grid[spot]
        assert piece is not None
        return piece

    def shield(self, spot: int) -> Piece | None:
        """The shield on a spot. A troll is not one (R47)."""
        piece = self.grid[spot]
        return None if piece is None or piece.card.is_troll else piece

    def find(self, serial: int) -> int:
        """The spot of a piece, or NONE once it has left."""
        for spot in range(SPOTS):
            piece = self.grid[spot]
            if piece is not None and piece.serial == serial:
                return spot
        return NONE

    def height(self, seat: int, column: int) -> int:
        """How many pieces stand in a column that has no gaps."""
        front, height = seat * SLOTS + column, 0
        while height < 3 and self.grid[front + 3 * height] is not None:
            height += 1
        return height

    def next_open_spot(self, seat: int, column: int) -> int:
        """The spot behind a column's last piece."""
        return seat * SLOTS + column + 3 * self.height(seat, column)

    def filled(self, seat: int) -> int:
        """How many of the seat's slots hold a piece."""
        count = 0
        for spot in range(seat * SLOTS, seat * SLOTS + SLOTS):
            if self.grid[spot] is not None:
                count += 1
        return count

    def count_with_back(self, pile: Pile, back: int) -> int:
        """How many of a pile's cards have this back, which anyone can count (R49)."""
        count = 0
        for card in pile.cards():
            if self.config.backs[card] == back:
                count += 1
        return count
