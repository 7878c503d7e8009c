"""Compiles each action that is a single instruction. The rest are in `routines.py`."""

from collections.abc import Callable

from meadhall.games.nordic_glory.cards.checker import end_of, kinds_of, start_of
from meadhall.games.nordic_glory.cards.compiler import wording
from meadhall.games.nordic_glory.cards.compiler.phrases import (
    NAMED,
    CardContext,
    PhraseCompiler,
    duration_of,
)
from meadhall.games.nordic_glory.cards.effects import dice, predicates, selectors
from meadhall.games.nordic_glory.cards.effects.amounts import Fixed, Negative
from meadhall.games.nordic_glory.cards.effects.card_moves import ALL, Transfer
from meadhall.games.nordic_glory.cards.effects.counters import AddCounters, MarkShields
from meadhall.games.nordic_glory.cards.effects.decks import (
    Draw,
    Naming,
    Reveal,
    RevealUntil,
    ShuffleDeck,
    TakeFromDeck,
)
from meadhall.games.nordic_glory.cards.effects.detaching import Burn, Strip
from meadhall.games.nordic_glory.cards.effects.dice import (
    AffectSide,
    ChangeDice,
    ChangeRune,
    OfferReroll,
    Predict,
    Roll,
)
from meadhall.games.nordic_glory.cards.effects.flow import (
    BindNumber,
    DiscardThis,
    Offer,
    StopUnless,
    WinGame,
)
from meadhall.games.nordic_glory.cards.effects.picking import Attach, Choose
from meadhall.games.nordic_glory.cards.effects.pieces import (
    BecomeCopy,
    BringBack,
    CreateTokens,
    Placing,
    TakeControl,
)
from meadhall.games.nordic_glory.cards.effects.replacing import (
    Cancel,
    ChangeAmount,
    CopyCard,
    Redirect,
    SetMargin,
)
from meadhall.games.nordic_glory.cards.effects.selectors import Selector
from meadhall.games.nordic_glory.cards.effects.shield_moves import Move, Swap, SwapRows
from meadhall.games.nordic_glory.cards.effects.shields import AffectShields, Damage, Heal, Remove
from meadhall.games.nordic_glory.cards.syntax.grammar import FORMS
from meadhall.games.nordic_glory.cards.syntax.tree import Node
from meadhall.games.nordic_glory.model import changes, effects
from meadhall.games.nordic_glory.model.constants import (
    BATTLEFIELD,
    DISCARD,
    HAND,
    IN_DECK,
    LOOKING,
    NONE,
)
from meadhall.games.nordic_glory.rules.script import (
    FOR_GOOD,
    THIS_TURN,
    WHILE_ATTACHED,
    Amount,
    Duration,
    Instruction,
    Script,
)

# The effect of each action whose form alone says which.
_SHIELD_EFFECTS = {
    "set-enhancement": effects.SET_ENHANCEMENT,
    "set-rune": effects.SET_RUNE,
    "exchange": effects.EXCHANGED,
    "give": effects.KEYWORD,
    "silence": effects.SILENCED,
    "cage": effects.CAGED,
    "let-move": effects.GRANT,
    "must-target": effects.MUST_TARGET,
}
# By "double" or "halve", and then by "attack" or "defense".
_SCALINGS = (
    (effects.DOUBLE_ATTACK, effects.DOUBLE_DEFENSE),
    (effects.HALVE_ATTACK, effects.HALVE_DEFENSE),
)
_SIDE_EFFECTS = {"any-row": effects.ANY_ROW, "lower-wins": effects.LOWER_WINS}
_DICE_CHANGES = {"reroll-dice": dice.REROLL, "set-dice": dice.SET_FACE, "drop-dice": dice.DROP}
_WITHOUT_SLOTS: dict[str, Callable[[], Instruction]] = {
    "offer-reroll": OfferReroll,
    "predict": Predict,
    "discard-this": DiscardThis,
    "copy": CopyCard,
    "cancel": lambda: Cancel(changes.CANCELLED),
    "send-back": lambda: Cancel(changes.CANCELLED | changes.SENT_BACK),
    "roll-one": lambda: Roll(1),
    "reroll-rune": lambda: ChangeRune(NONE),
    "choose-rune": lambda: Naming(NONE, predicates.RUNE, 0, "this turn's rune"),
}


class ActionCompiler(PhraseCompiler):
    def __init__(self, script: Script, card: CardContext) -> None:
        super().__init__(script, card)
        self.is_price = False
        # Whether a player must pick as many as they can (R40).
        self.is_forced = card.full_effect
        # The name under which damage is being gathered, to be dealt at the same time.
        self.batch = NONE
        self._choices: list[Choose] = []
        self._forced_choices: list[Choose] = []

    def instruction(self, node: Node) -> Instruction:
        if node.kind in _WITHOUT_SLOTS:
            return _WITHOUT_SLOTS[node.kind]()
        if FORMS[node.kind].standing != "no":
            return self._shield_effect(node) if "shields" in node else self._side_effect(node)
        if "cards" in node:
            return self._transfer(node)
        if "dice" in node:
            return self._dice(node)
        verb = self._choice(node) or self._on_shields(node) or self._on_decks(node)
        return verb or self._other(node)

    def _note_purpose(
        self, shields: Selector | None, purpose: str, is_partial: bool = False
    ) -> None:
        """Record on the `choose` lines that picked these shields what they are used for.

        That decides the prompt's words, and whether the player may pick fewer (R40).
        """
        for choice in self._choices:
            if shields and shields.group == selectors.PICKED and choice.name == shields.index:
                choice.purpose = choice.purpose or f", to {purpose}"
                is_forced = self.is_forced or choice in self._forced_choices
                choice.partial |= is_partial and not is_forced
                choice.to_move |= purpose in ("move", "swap")

    def _picked_to(self, node: Node, purpose: str, is_partial: bool = False) -> Selector:
        shields = self.shields(node)
        self._note_purpose(shields, purpose, is_partial)
        return shields

    def _named(self, verb: Placing, node: Node) -> Placing:
        verb.name = self.slot(node["name"].text) if "name" in node else NONE
        return verb

    def _choice(self, node: Node) -> Instruction | None:
        match node.kind:
            case "choose" | "attach":
                return self._pick(node)
            case "offer":
                name, ways = self.slot(), [way.text for way in node.each("ways")]
                self.ways |= {way: (name, number) for number, way in enumerate(ways)}
                return Offer(name, [way.replace("-", " ").capitalize() for way in ways])
            case "name-trait" | "name-card":
                is_card, words = node.kind == "name-card", node.text.removeprefix("name ")
                self.named_trait = predicates.CARD_NAME if is_card else node["trait"].value
                kinds = node["kind"].value if is_card else 0
                return Naming(self.slot(NAMED), self.named_trait, kinds, words)
        return None

    def _pick(self, node: Node) -> Instruction:
        shields = self.shields(node["shields"])
        words = wording.shields(node["shields"], self.card.symbol_name)
        mismatch = wording.refusal(f"{self.card.name} needs {words}.", "§9")
        if node.kind == "attach":
            self.script.attaches = True
            return Attach(shields, words, mismatch)
        count = node["count"].value if "count" in node else 1
        verb = Choose(self.slot(node["name"].text), count, shields, words, mismatch)
        verb.up_to, verb.is_random, verb.is_price = "up-to" in node, "random" in node, self.is_price
        self._choices.append(verb)
        if self.is_forced:
            self._forced_choices.append(verb)
        return verb

    def _on_shields(self, node: Node) -> Instruction | None:
        match node.kind:
            case "damage":
                targets = self.targets(node["target"])
                self._note_purpose(targets.shields, "damage")
                flags = node["unresisted"].value if "unresisted" in node else 0
                return Damage(targets, self.amount(node["amount"]), flags, self.batch)
            case "heal" | "heal-fully":
                targets = self.targets(node["target"])
                self._note_purpose(targets.shields, "heal", True)
                is_full = node.kind == "heal-fully"
                return Heal(
                    targets, Fixed(effects.LARGEST) if is_full else self.amount(node["amount"])
                )
            case "destroy":
                return Remove(self._picked_to(node["shields"], "destroy", True), changes.DESTROY)
            case "return":
                return Remove(
                    self._picked_to(node["shields"], "return to hand", True), changes.RETURN
                )
            case "strip":
                return Strip(self._picked_to(node["shields"], "strip of its attachment"))
            case "move":
                return Move(self._picked_to(node["shields"], "move", True), node["reach"].value)
            case "swap":
                return Swap(*(self._picked_to(node[n], "swap", True) for n in ("one", "other")))
            case "swap-rows":
                one, other = node["one"].value - 1, node["other"].value - 1
                return SwapRows(self.is_enemy(node["side"]), one, other)
            case "create":
                token = self.card.tokens[node["token"].value]
                return self._named(CreateTokens(self.amount(node["amount"]), token, None), node)
            case "create-copy":
                originals = self._picked_to(node["shields"], "copy")
                return self._named(CreateTokens(Fixed(1), NONE, originals), node)
            case "become-copy":
                return BecomeCopy(
                    self._picked_to(node["shields"], "change"), self.group(node["one"])
                )
            case "take-control":
                lasts = duration_of(node["duration"]) if "duration" in node else FOR_GOOD
                return TakeControl(self._picked_to(node["shields"], "take control of"), lasts)
            case "bring-back":
                return self._named(BringBack(self.group(node["one"]), node["place"].value), node)
            case "mark":
                return MarkShields(self.shields(node["shields"]))
        return None

    def _on_decks(self, node: Node) -> Instruction | None:
        match node.kind:
            case "draw":
                back = node["back"].value if "back" in node else NONE
                return Draw(back, self.amount(node["amount"]))
            case "reveal":
                return Reveal(self.is_enemy_zone(node["pile"]), start_of(node["pile"]))
            case "look-at-hand":
                return Reveal(not self.is_mirrored, HAND)
        if "deck" not in node:
            return None
        deck = node["deck"]
        enemy, back = self.is_enemy_zone(deck), deck["back"].value
        if node.kind == "shuffle":
            return ShuffleDeck(enemy, back)
        if node.kind == "mill":
            return TakeFromDeck(enemy, back, self.amount(node["amount"]), DISCARD, False)
        self.seen_is_enemy = enemy if "side" in deck else None
        if node.kind == "reveal-until":
            return RevealUntil(enemy, back, self.cards(node["filter"]))
        shows = node.kind == "reveal-top"
        return TakeFromDeck(enemy, back, self.amount(node["amount"]), LOOKING, shows)

    def _other(self, node: Node) -> Instruction:
        match node.kind:
            case "stop":
                return StopUnless(self.condition(node["condition"]))
            case "roll":
                return Roll(node["count"].value)
            case "set-the-rune":
                return ChangeRune(node["rune"].value)
            case "redirect":
                return Redirect(self.targets(node["target"]))
            case "win":
                return WinGame(self.is_mirrored)
        amount = self.amount(node["amount"])
        match node.kind:
            case "remember":
                return BindNumber(self.slot(node["name"].text), amount)
            case "put-counters" | "remove-counters":
                name, sign = self.counter(node["counter"]), 1 if node.kind == "put-counters" else -1
                return AddCounters(name, amount, sign, self.holders(node["holder"]))
            case "burn":
                return Burn(self.is_enemy(node["side"]), amount)
            case "set-margin" | "win-battle":
                return SetMargin(amount, node.kind == "win-battle", self.is_mirrored)
        return ChangeAmount(amount, node.kind == "prevent")

    def _dice(self, node: Node) -> Instruction:
        which = node["dice"]
        showing = self.term(which["face"]) if "face" in which else Fixed(0)
        group = dice.SHOWING if "face" in which else dice.EVERY_DIE
        if which.kind != "every-die":
            group = which["which"].value if "which" in which else dice.PICKED_DIE
        face = self.amount(node["amount"]) if "amount" in node else Fixed(0)
        enemy = self.is_enemy(which["side"])
        return ChangeDice(enemy, group, showing, _DICE_CHANGES[node.kind], face)

    def _transfer(self, node: Node) -> Instruction:
        cards, zone = node["cards"], node["deck" if node.kind == "search" else "pile"]
        start, end = IN_DECK if node.kind == "search" else start_of(zone), end_of(node)
        is_all, kinds, enemy = (
            cards.kind == "all-cards",
            kinds_of(node, start, end),
            self.is_enemy_zone(zone),
        )
        count = Fixed(ALL) if is_all else self.amount(cards["amount"])
        verb = Transfer(count, self.cards(cards, kinds), enemy, start, end)
        is_own = enemy == self.by_enemy
        verb.words = wording.card_pick(cards, kinds, start, end, is_own, self.card.symbol_name)
        verb.up_to, verb.is_random = "up-to" in cards, "random" in cards
        # R40 names keeping, returning and discarding. "All" is never a choice, nor is a price.
        is_full = is_all or self.is_forced or self.is_price
        verb.partial = not is_full and (end != BATTLEFIELD or start == DISCARD)
        return self._named(verb, node)

    def _duration(self, node: Node) -> Duration:
        if "duration" in node:
            return duration_of(node["duration"])
        return WHILE_ATTACHED if self.script.attaches else THIS_TURN  # R42

    def _signed(self, node: Node, otherwise: int) -> Amount:
        """An action's amount, which is negative after "lower"."""
        amount = self.amount(node["amount"]) if "amount" in node else Fixed(otherwise)
        return Negative(amount) if "direction" in node and node["direction"].value < 0 else amount

    def _shield_effect(self, node: Node) -> Instruction:
        if "how" in node:
            kind = _SCALINGS[node["how"].value][node["stat"].value]
        else:
            parts = node.each("stat") + node.each("ban")
            kind = parts[0].value if parts else _SHIELD_EFFECTS[node.kind]
        fixed = [word.value for word in node.each("value") + node.each("grant")]
        amount = self._signed(node, fixed[0] if fixed else int(node.kind != "give"))
        row = node["row"].value - 1 if "row" in node else NONE
        verb = AffectShields(kind, self.shields(node["shields"]), amount, self._duration(node), row)
        verb.keyword = node["keyword"].value if "keyword" in node else NONE
        return verb

    def _side_effect(self, node: Node) -> Instruction:
        parts = node.each("stat") + node.each("ban")
        kind = parts[0].value if parts else _SIDE_EFFECTS[node.kind]
        enemy = self.is_enemy(*node.each("side"), *node.each("player"))
        waits = "duration" in node and node["duration"].kind == "next-turn"
        return AffectSide(kind, enemy, self._signed(node, 1), self._duration(node), waits)
