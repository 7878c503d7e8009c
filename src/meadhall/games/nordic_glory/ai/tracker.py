"""Follows one game for the lab: its battles, and what each card and Jarl ability does."""

from typing import Final, final

from meadhall.games.nordic_glory.ai.credit import ON_TOTAL, card_credits, shield_points
from meadhall.games.nordic_glory.model import effects, keys
from meadhall.games.nordic_glory.model.constants import BATTLE, BATTLEFIELD, NONE
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.monitor import Monitor
from meadhall.games.nordic_glory.model.side import ABILITIES
from meadhall.games.nordic_glory.model.spots import SLOTS, in_front_row, seat_of
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import modifiers, scoring
from meadhall.games.nordic_glory.rules.battle import NameTarget
from meadhall.games.nordic_glory.rules.draw import DrawCards
from meadhall.games.nordic_glory.rules.modifiers import Contribution
from meadhall.games.nordic_glory.rules.script import Frame, script_of
from meadhall.kernel.bitsets import has, set_of
from meadhall.kernel.duel import opponent

# A standing line of one of these kinds is used when it changes something. Any other is used in
# each battle for which it is in force.
_COUNTED_WHEN_FELT: Final = ON_TOTAL | set_of([effects.DR, effects.GRANT])


@final
class Actor:
    """One side's card, or one ability of its Jarl, and what that has done in this game."""

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat
        self.damage = 0.0
        self.destroyed = 0
        self.uses = 0
        # Added to its side's totals, or taken from the enemy's: in all, and in the present battle.
        self.points = 0.0
        self.battle_points = 0.0
        self.last_battle_used = 0
        # For an ability, the turn in which it was first unlocked.
        self.unlocked_in = NONE


@final
class SideLog:
    """What is counted for one side."""

    def __init__(self, state: GloryState, seat: int) -> None:
        side, cards = state.sides[seat], len(state.config.cards)
        self._seat: Final = seat
        self.abilities: Final = [Actor(seat) for _ in range(ABILITIES)]
        self.cards: Final[dict[int, Actor]] = {}
        # By card. Its luck is the copies drawn, less the number expected.
        self.is_in_decks: Final = [False] * cards
        for card in side.shield_deck.pool + side.ritual_deck.pool:
            self.is_in_decks[card] = True
        self.luck: Final = [0.0] * cards
        self.has_drawn: Final = [False] * cards
        self.has_played: Final = [False] * cards
        self.unlocked = 0
        # The sum of its totals in all battles, and of each item in those that named a target.
        self.totals = 0
        self.items: Final = [0] * 10
        # Whatever last brought its Jarl to 0.
        self.felled_by: Actor | None = None

    def draw(self, card: int, among: tuple[int, ...]) -> None:
        luck, chance = self.luck, 1 / len(among)
        for other in among:
            luck[other] -= chance
        luck[card] += 1
        self.has_drawn[card] = True

    def card(self, number: int) -> Actor:
        actor = self.cards.get(number)
        if actor is None:
            actor = self.cards[number] = Actor(self._seat)
        return actor


@final
class Tracker(Monitor):
    """Counts what happens in a new game, from its inputs and from the rules' own calls.

    Harm is credited to the card that is running. A battle's damage is shared among the winner's
    cards by their points, and what it destroys goes to the one with the most.
    """

    def __init__(self, state: GloryState) -> None:
        self._state: Final = state
        self.sides: Final = [SideLog(state, seat) for seat in range(2)]
        self.first = NONE
        # In each battle that named a target: the margin, and how far Red's Jarl led Blue's.
        self.margins: Final[list[int]] = []
        self.leads: Final = [0]
        self._sheets: list[list[int]] = []
        self._makers: Final[dict[Effect, Actor]] = {}
        # The actors that have points in the present battle, and the points of the winner in all.
        self._scorers: list[Actor] = []
        self._winning_points = 0.0
        # A trigger that began once the dice were rolled, and Red's lead on the dice at that time.
        self._at_dice: Actor | None = None
        self._dice_lead = 0
        self._turn = 0

    # The inputs

    def before_chance(self, state: GloryState, outcome: int) -> None:
        step = state.steps[-1]
        if isinstance(step, DrawCards) and state.chance is not None:
            side = self.sides[step.seat]
            side.draw(outcome, state.chance.faces)
            if step.place == BATTLEFIELD:
                side.has_played[outcome] = True

    def before_pick(self, state: GloryState, seat: int, option: int) -> None:
        if self.first == NONE:
            self.first = state.first
        self._note_unlocking()
        if self._at_dice is not None and self._running() is None:
            self._credit_dice()
        if keys.use_in(option) == keys.PLAY:
            self.sides[seat].has_played[keys.card_in(option)] = True
        elif isinstance(state.steps[-1], NameTarget):
            self._note_target()

    def _note_unlocking(self) -> None:
        for seat in range(2):
            side = self.sides[seat]
            while side.unlocked < self._state.sides[seat].unlocked:
                side.abilities[side.unlocked].unlocked_in = self._state.turn
                side.unlocked += 1

    def _note_target(self) -> None:
        state = self._state
        self.margins.append(state.margin)
        self.leads.append(state.sides[0].defense - state.sides[1].defense)
        for seat, sheet in enumerate(self._sheets):
            items = self.sides[seat].items
            for item, value in enumerate(sheet):
                items[item] += value
        for piece in state.grid:  # Cards put shields into play in many ways.
            if piece is not None:
                self.sides[piece.player].has_played[piece.card.number] = True

    # The rules' calls

    def routine_started(self, seat: int, card: int, routine: int) -> None:
        self._note_unlocking()
        actor, state = self._actor(seat, card, routine), self._state
        actor.uses += 1
        self._credit_dice()
        if state.phase == BATTLE and not state.fought and state.sides[seat].dice:
            self._at_dice, self._dice_lead = actor, self._lead_on_dice()

    def effect_added(self, effect: Effect) -> None:
        # An effect names the side that it is on, which need not be its maker's.
        maker = self._running()
        if maker is not None:
            self._makers[effect] = maker

    def move_granted(self, spot: int, source: int) -> None:
        for each in modifiers.on_shield(self._state, spot, effects.GRANT):
            if each.frame.source == source:
                self._count_use(each)
                return

    def battle_decided(self, sheets: list[list[int]]) -> None:
        state = self._state
        self._sheets = sheets
        self._note_unlocking()
        self._credit_dice()
        self._begin_battle()
        self._winning_points = 0.0
        for seat in range(2):
            total = scoring.compared(sheets[seat])
            self.sides[seat].totals += total
            if seat == state.winner:
                self._winning_points += total
                self._credit_shields(seat)
            self._credit_cards(seat, total)
            self._count_lines_in_force(seat)

    def shield_hit(self, spot: int, dealt: int, dr: int) -> None:
        self._deal(seat_of(spot), dealt)
        if dr > 0 and in_front_row(spot):  # Only there does a Jarl's DR count (R35).
            for each in modifiers.on_shield(self._state, spot, effects.DR):
                if each.value > 0:
                    self._count_use(each)

    def jarl_hit(self, seat: int, dealt: int) -> None:
        self._deal(seat, dealt)
        if self._state.sides[seat].defense == 0:
            self.sides[seat].felled_by = self._striker(seat)

    def piece_destroyed(self, spot: int, is_depleted: bool) -> None:
        if self._state.shield(spot) is None or (is_depleted and self._running() is None):
            return
        striker = self._striker(seat_of(spot))
        if striker is not None:
            striker.destroyed += 1

    # Who did it

    def _actor(self, seat: int, card: int, routine: int) -> Actor:
        jarl = self._state.sides[seat].jarl
        level = script_of(jarl).level_of(routine) if card == jarl.number else 0
        return self.sides[seat].abilities[level - 1] if level else self.sides[seat].card(card)

    def _running(self) -> Actor | None:
        """The innermost card or ability that is under way."""
        steps = self._state.steps
        for index in range(len(steps) - 1, -1, -1):
            step = steps[index]
            if isinstance(step, Frame):
                return self._actor(step.seat, step.card, step.routine)
        return None

    def _source(self, contribution: Contribution) -> Actor | None:
        if contribution.effect is not None:
            return self._makers.get(contribution.effect)
        side, line = self.sides[contribution.frame.seat], contribution.line
        if line is not None and line.level > 0:
            return side.abilities[line.level - 1]
        return side.card(contribution.frame.card)

    def _count_use(self, contribution: Contribution) -> None:
        """Count a use of a standing line. What made a fixed effect was counted when it did."""
        actor = self._source(contribution)
        if actor is not None and contribution.line is not None:
            actor.uses += 1

    def _has_lost_battle(self, seat: int) -> bool:
        state = self._state
        return state.phase == BATTLE and state.fought and state.winner == opponent(seat)

    def _striker(self, victim: int) -> Actor | None:
        """The enemy card or ability that is most to blame for the harm that a seat takes now."""
        best = self._running()
        if best is None and self._has_lost_battle(victim):
            most = 0.0
            for actor in self._scorers:
                if actor.seat != victim and actor.battle_points > most:
                    best, most = actor, actor.battle_points
        return None if best is None or best.seat == victim else best

    def _deal(self, victim: int, dealt: int) -> None:
        running = self._running()
        if running is not None:
            if running.seat != victim:
                running.damage += dealt
        elif self._has_lost_battle(victim):
            scorers = [a for a in self._scorers if a.seat != victim and a.battle_points > 0]
            points = 0.0
            for actor in scorers:
                points += actor.battle_points
            # The rest of the total, such as the dice, is no card's.
            points = max(points, self._winning_points)
            for actor in scorers:
                actor.damage += dealt * actor.battle_points / points

    # A battle's points

    def _begin_battle(self) -> None:
        """Forget the last battle's points, unless that has been done in this turn."""
        if self._turn != self._state.turn:
            self._turn = self._state.turn
            for actor in self._scorers:
                actor.battle_points = 0.0
            self._scorers = []

    def _score(self, actor: Actor, points: float) -> None:
        if actor not in self._scorers:
            self._scorers.append(actor)
        actor.points += points
        actor.battle_points += points

    def _credit_shields(self, seat: int) -> None:
        state = self._state
        for spot in range(seat * SLOTS, seat * SLOTS + SLOTS):
            piece = state.grid[spot]
            if piece is not None and piece.player == seat:
                points = shield_points(state, spot)
                if points > 0:
                    self._score(self.sides[seat].card(state.real_card(piece)), points)

    def _credit_cards(self, seat: int, total: int) -> None:
        for credit in card_credits(self._state, seat, total):
            actor = self._source(credit.contribution)
            if actor is None or credit.points == 0:
                continue
            self._score(actor, credit.points if actor.seat == seat else -credit.points)
            if actor.seat != seat and actor.seat == self._state.winner:
                self._winning_points -= credit.points
            if credit.contribution.line is not None:
                self._use_in_battle(actor)

    def _count_lines_in_force(self, seat: int) -> None:
        state = self._state
        for line in script_of(state.sides[seat].jarl).standing:
            if not has(_COUNTED_WHEN_FELT, line.kind):
                for frame, other in modifiers.lines_in_force(state, line.kind):
                    if other is line and frame.seat == seat:
                        self._use_in_battle(self.sides[seat].abilities[line.level - 1])

    def _use_in_battle(self, actor: Actor) -> None:
        if actor.last_battle_used != self._state.turn:
            actor.last_battle_used = self._state.turn
            actor.uses += 1

    def _lead_on_dice(self) -> int:
        sides = self._state.sides
        return sum(sides[0].dice) - sum(sides[1].dice)

    def _credit_dice(self) -> None:
        """Credit the last trigger with any change that it has made to the dice."""
        actor, self._at_dice = self._at_dice, None
        if actor is not None:
            change = self._lead_on_dice() - self._dice_lead
            self._begin_battle()
            self._score(actor, change if actor.seat == 0 else -change)
