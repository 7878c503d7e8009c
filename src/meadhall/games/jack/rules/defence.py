"""The reaction window, the guards and the result of each strike (§5, steps 3 to 5)."""

from typing import ClassVar, Final, final

from meadhall.games.jack.model import keys
from meadhall.games.jack.model.constants import NONE, SPELL
from meadhall.games.jack.model.state import Attack, JackState, Strike
from meadhall.games.jack.rules import combat
from meadhall.games.jack.rules.abilities import MERGE_PILES
from meadhall.games.jack.rules.battle_line import kill, spend_cards
from meadhall.games.jack.rules.move_rule import MoveRule
from meadhall.games.jack.rules.piles import pay_sacrifice
from meadhall.games.jack.rules.plays import PLAYS, add_play_options
from meadhall.games.jack.text import labels, log, refusals
from meadhall.kernel.bitsets import members
from meadhall.kernel.steps import Choice, Reason, Rule


@final
class ReactionWindow(Choice[JackState]):
    """Lets the defender cast spells. It always opens, so it reveals nothing of a hand (R17)."""

    NAME: ClassVar[str] = "react"

    def candidates(self, state: JackState) -> list[int]:
        options = [state.keys.let_pass]
        for card in members(state.side(self.seat).hand.cards & state.config.spells):
            add_play_options(state, self.seat, state.card(card), options)
        for piece in state.line:
            if piece.seat == self.seat and piece.gear & state.config.merges:
                for card in members(piece.gear & state.config.merges):
                    options.append(state.keys.of(keys.MERGE, card))
        return options

    def refusal(self, state: JackState, option: int) -> Reason | None:
        if option == state.keys.let_pass:
            return None
        move = state.keys.move(option)
        if move is None or not (keys.PLACE <= move.verb <= keys.RAISE or move.verb == keys.MERGE):
            return refusals.ONLY_SPELLS
        if state.card(move.card).kind != SPELL:
            return refusals.ONLY_SPELLS
        return _reaction(move.verb).refusal(state, self.seat, move)

    def answer(self, state: JackState, option: int) -> None:
        move = state.keys.moves[option]
        if move.verb != keys.PASS:
            state.push(self)
            _reaction(move.verb).make(state, self.seat, move)
        elif is_foiled(state):
            state.attack = None
            log.foiled(state)
        else:
            _open_strike(state)

    def question(self, state: JackState) -> str:
        attack = state.current_attack()
        attacker = state.card(attack.attacker).title()
        targets = " and ".join([state.card(strike.target).title() for strike in attack.strikes])
        return f"{attacker} attacks {targets}. Cast any spells, then pass."

    def label(self, state: JackState, option: int) -> str:
        move = state.keys.moves[option]
        if move.verb == keys.PASS:
            return "Pass"
        return _reaction(move.verb).label(state, move)


def _reaction(verb: int) -> MoveRule:
    return MERGE_PILES if verb == keys.MERGE else PLAYS[verb - keys.PLACE]


def is_foiled(state: JackState) -> bool:
    """Whether the attacker has left the line, turned to stone or changed sides (R17)."""
    place = state.find(state.current_attack().attacker)
    if place == NONE:
        return True
    return state.line[place].stone != NONE or state.line[place].seat != state.mover()


def _current_strike(state: JackState) -> Strike:
    return state.current_attack().strikes[0]


def _open_strike(state: JackState) -> None:
    if state.find(_current_strike(state).target) == NONE:
        log.missed(state, _current_strike(state))
        _close_strike(state)
    elif combat.saving_sets(state, _current_strike(state)):
        _ask_guards(state)
    else:
        if state.journal is not None:
            _log_useless_guards(state, _current_strike(state))
        _resolve_strike(state)


def _log_useless_guards(state: JackState, strike: Strike) -> None:
    """Say why the defender is not asked, where a target falls with guards on it."""
    target = state.piece(strike.target)
    defence = combat.standing_defence(state, target, state.defender())
    if target.gear & state.config.guards and combat.strength(state, strike) > defence:
        log.unsaved(state, target.card)


def _ask_guards(state: JackState) -> None:
    """Ask for the next guard, or take it if there is no choice, which anyone can see."""
    defend = ChooseGuards(state.defender())
    options = defend.options(state)
    if len(options) == 1:
        defend.answer(state, options[0])
    else:
        state.push(defend)


def _resolve_strike(state: JackState) -> None:
    strike, attacker = _current_strike(state), state.card(state.current_attack().attacker)
    place = state.find(strike.target)
    target = state.line[place]
    defence = combat.standing_defence(state, target, state.defender())
    defence += combat.total(state, strike.guards)
    strength = combat.strength(state, strike)
    if strength > defence or combat.shatters(state, attacker, target):
        kill(state, place, attacker)
    else:
        log.withstood(state, target.card, strength, defence)
    _close_strike(state)


def _close_strike(state: JackState) -> None:
    attack = state.current_attack()
    if len(attack.strikes) == 1:
        state.attack = None
    else:
        state.attack = Attack(attack.attacker, attack.strikes[1:])
        _open_strike(state)


@final
class ChooseGuards(Choice[JackState]):
    """Asks for a saving set one guard at a time, and uses it once it is complete (R18)."""

    NAME: ClassVar[str] = "defend"

    def continues(self, state: JackState) -> bool:
        return _current_strike(state).guards != 0

    def candidates(self, state: JackState) -> list[int]:
        guards = members(state.piece(_current_strike(state).target).gear & state.config.guards)
        return [state.keys.decline] + [state.keys.of(keys.GUARD, card) for card in guards]

    def refusal(self, state: JackState, option: int) -> Reason | None:
        strike, move = _current_strike(state), state.keys.move(option)
        if option == state.keys.decline:
            return self._must_defend(state, strike)
        if move is None or move.verb != keys.GUARD:
            return refusals.MUST_DEFEND
        card = state.card(move.card)
        if not state.piece(strike.target).gear & card.bit:
            return refusals.NOT_ON_TARGET
        if not state.config.guards & card.bit:
            return refusals.NOT_A_GUARD
        if strike.guards & card.bit:
            return refusals.ALREADY_USED
        if not combat.covers(card, strike.offset):
            return refusals.GUARD_MISSES
        chosen = strike.guards | card.bit
        for guards in combat.saving_sets(state, strike):
            if guards & chosen == chosen:
                return None
        return refusals.NO_SAVING_SET

    def _must_defend(self, state: JackState, strike: Strike) -> Reason | None:
        if strike.guards:
            return refusals.DEFENCE_BEGUN
        for guards in combat.saving_sets(state, strike):
            if guards & state.config.spells == guards:
                return refusals.SPELLS_MUST_SAVE
        return None

    def answer(self, state: JackState, option: int) -> None:
        if option == state.keys.decline:
            _resolve_strike(state)
            return
        state.attack = state.current_attack().adding(0, 0, 1 << state.keys.moves[option].card)
        strike = _current_strike(state)
        if strike.guards not in combat.saving_sets(state, strike):
            _ask_guards(state)
            return
        log.guarded(state, self.seat, strike)
        state.push(_APPLY_GUARDS)
        pay_sacrifice(state, self.seat, combat.guard_cost(state, strike.guards))

    def question(self, state: JackState) -> str:
        return f"Pick the guards that save {state.card(_current_strike(state).target).title()}."

    def label(self, state: JackState, option: int) -> str:
        if option == state.keys.decline:
            return f"Let {state.card(_current_strike(state).target).title()} fall"
        card = state.card(state.keys.moves[option].card)
        return f"Guard with {card.title()}{labels.price(0, card.defence.cost)}"


@final
class ApplyGuards(Rule[JackState]):
    """Spends the spells among the guards that were paid for, and resolves the strike."""

    NAME: ClassVar[str] = "parry"

    def run(self, state: JackState) -> None:
        spend_cards(state, state.find(_current_strike(state).target), _current_strike(state).guards)
        _resolve_strike(state)


_APPLY_GUARDS: Final = ApplyGuards()
