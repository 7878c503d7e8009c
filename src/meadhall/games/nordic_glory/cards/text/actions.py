"""Words for each single action, and for lengths of time."""

import re

from meadhall.games.nordic_glory.cards.syntax.tree import Node
from meadhall.games.nordic_glory.cards.text.amounts import single
from meadhall.games.nordic_glory.cards.text.card_moves import CardMoveWriter
from meadhall.games.nordic_glory.cards.text.english import (
    Clause,
    Noun,
    a,
    name,
    plural,
    some,
    term,
)

# In these tables, `{slot}` stands for the words of the form's slot.
_ORDERS = {
    "offer-reroll": "you may have both sides roll the battle again",
    "predict": "predict that your battle dice will be higher or lower than the enemy's",
    "heal-fully": "heal {target} fully",
    "destroy": "destroy {shields}",
    "strip": "discard any attachment from {shields}",
    "swap-rows": "swap {side} Rows {one} and {other}",
    "swap": "swap {one} with {other}",
    "create-copy": "put into play a token that is a copy of {shields}",
    "become-copy": "turn {shields} into a copy of {one}",
    "mark": "mark {shields}",
    "discard-this": "discard this card",
    "win": "win the game",
    "roll-one": "roll a die",
    "reroll-rune": "roll the rune die again",
    "choose-rune": "choose this turn's rune, in place of the roll",
    "set-the-rune": "make {rune} this turn's rune",
    "reroll-dice": "re-roll {dice}",
    "set-dice": "turn {dice} to {amount}",
    "drop-dice": "remove {dice}",
    "set-margin": "change the margin to {amount}",
    "win-battle": "win the battle by {amount}",
    "copy": "copy that card's effect as your own, before it acts",
    "send-back": "return that card to its player's hand, with no effect",
}
# What is true of the shields while the effect lasts.
_STATES = {
    "set-enhancement": "has {value} in place of any enhancement",
    "set-rune": "has the rune {value} in place of any other",
    "silence": "loses all abilities and keywords",
    "cage": "cannot move",
}
_SET = {
    "attack": "has a base attack of {amount}",
    "defense": "has a Defense of {amount}",
    "damage cap": "takes at most {amount} damage a turn",
    "element": "has the Base Element {value} in place of any other",
    "second element": "has {value} as a second Base Element",
}
_BANS = {
    "be picked by enemy cards": "cannot be picked by enemy cards",
    "be the battle target": "cannot be named as the battle's target",
    "pass on battle damage": "passes no battle damage on to the Jarl",
    "play rituals": "cannot play rituals",
    "play elements": "cannot play Element cards",
    "place shields": "cannot place shields",
}
_DURATIONS = {
    "this-turn": "this turn",
    "through-next-turn": "until next turn ends",
    "next-turn": "next turn",
    "for-good": "for the rest of the game",
}
_PLAYED = {"ritual plays": "ritual", "element plays": "Element card"}
_SLOT = re.compile(r"\{(\w+)\}")


def duration(node: Node) -> str:
    """A length of time."""
    if node.kind in _DURATIONS:
        return _DURATIONS[node.kind]
    count = node["count"].value
    if node.kind == "for-turns":
        return {1: "this turn", 2: "until next turn ends"}.get(count, f"for {count} turns")
    phase = f"{name(node['phase'].text)} phase"
    return f"through the next {phase if count == 1 else f'{count} {plural(phase)}'}"


class ActionWriter(CardMoveWriter):
    """Writes the actions that have no body."""

    def __init__(self, kind: str) -> None:
        super().__init__(kind)
        # How long an effect lasts if its line does not say. A standing line has no such words.
        self.usual_duration = ""
        # What the heading's event is, for the actions that alter it.
        self.pending = "it"
        # Whether the action follows words such as "you may", so that an order reads best.
        self.wants_order = False
        self.is_triggered = False

    def action(self, node: Node) -> Clause:
        if node.text == "set margin to half margin":
            return Clause("halve the margin, rounding up")
        if node.kind in _ORDERS:
            text = self._filled(_ORDERS[node.kind], node)
            if node.kind in ("win", "win-battle") and not self.wants_order:
                return Clause(f"you {text}", False)
            return Clause(text, not text.startswith("you "))
        order = self.card_move(node) or self._on_pieces(node) or self._other_order(node)
        return Clause(order) if order else self._lasting(node)

    def _filled(self, template: str, node: Node) -> str:
        return _SLOT.sub(lambda slot: self._slot(slot[1], node[slot[1]]), template)

    def _slot(self, slot: str, node: Node) -> str:
        match slot:
            case "amount":
                return self.amount(node)
            case "side":
                return self.whose(node)
            case "dice":
                return self._dice(node)
            case "rune" | "value":
                return name(node.text)
        return node.text if node.kind == "row" else self.target(node).text

    def _dice(self, node: Node) -> str:
        whose = self.whose(node["side"])
        if node.kind == "one-die":
            return f"one of {whose} battle dice"
        if node.kind == "extreme-die":
            return f"{whose} {node['which'].text} battle die"
        showing = f" that shows {self.amount(node['face'])}" if "face" in node else ""
        return f"each of {whose} battle dice{showing}"

    def _on_pieces(self, node: Node) -> str | None:
        match node.kind:
            case "damage":
                unresisted = " (ignoring DR)" if self.wants_order else ", ignoring DR"
                return self._damage(node) + unresisted * ("unresisted" in node)
            case "heal":
                target = self.target(node["target"])
                return f"heal {target.text} by {self._how_much(node['amount'])}" + (
                    " each" * target.is_plural
                )
            case "attach":
                host = self.target(node["shields"], "a")
                self.mentions.last = self.mentions.known["host"]
                return f"attach {'this ' * (self.actors != 'your')}to {host.text}"
            case "return":
                shields = self.target(node["shields"])
                hand = "their owners' hands" if shields.is_plural else "its owner's hand"
                is_own = re.match(r"(up to )?\w+ of your ", shields.text)
                return f"return {shields.text} to {'your hand' if is_own else hand}"
            case "burn":
                jarl = f" from {self.whose(node['side'])} Jarl"
                return f"discard {self.so_many(node['amount'], 'Element card', jarl)}"
            case "move":
                shields = self.target(node["shields"])
                anywhere = f"anywhere on {'their' if shields.is_plural else 'its'} side"
                return f"move {shields.text} {node['reach'].text.replace('anywhere', anywhere)}"
            case "create":
                token = f"{name(node['token'].text)} token"
                return f"put {self.so_many(node['amount'], token, ' into play')}"
            case "take-control":
                shields = self.target(node["shields"])
                lasts = [duration(each) for each in node.each("duration")]
                return " ".join([f"take control of {shields.text}", *lasts])
            case "bring-back":
                place = "play" if node["place"].text == "play" else "its owner's hand"
                return f"return {self.one(node['one']).text} from Valhalla to {place}"
            case "put-counters" | "remove-counters":
                return self._counters(node)
        return None

    def _how_much(self, amount: Node) -> str:
        if single(amount).kind == "cause-amount":
            return "that much"
        rate = self.rate(amount)
        return rate.number + self.for_each(rate) if rate else self.amount(amount)

    def _damage(self, node: Node) -> str:
        target, rate = self.target(node["target"]), self.rate(node["amount"])
        victim = "each of " * target.is_plural + target.text
        if single(node["amount"]).kind == "cause-amount":
            return f"deal that much damage to {victim}"
        if rate is None:
            return f"deal damage to {victim} equal to {self.amount(node['amount'])}"
        each = self.for_each(rate)
        return f"deal {rate.number} damage to {victim}{each and f'{each}, as one hit'}"

    def _counters(self, node: Node) -> str:
        verb, where = ("put", "on") if node.kind == "put-counters" else ("remove", "from")
        holder = f" {where} {self.holder(node['holder'])}"
        counter = f"{node['counter'].text} counter"
        return f"{verb} {self.so_many(node['amount'], counter, holder)}"

    def _other_order(self, node: Node) -> str | None:
        match node.kind:
            case "offer":
                self.chooser = "you" if self.actors == "your" else "they"
                *others, last = (name(way.text) for way in node.each("ways"))
                return f"choose {', '.join(others)} or {last}"
            case "name-trait":
                self.named = term(node["trait"].text)
                return f"name {a(node['trait'].text)}"
            case "name-card":
                self.named = "name"
                return f"name {a(self.card(node))}"
            case "remember":
                return f"note {self.amount(node['amount'])} as {self.letter(node['name'])}"
            case "roll":
                return f"roll {some(node['count'].text, 'die')}"
            case "cancel":
                is_amount = self.pending in ("that damage", "that healing")
                return f"{'prevent' if is_amount else 'cancel'} {self.pending}"
            case "prevent":
                rate = self.rate(node["amount"])
                if rate is None or self.pending == "that roll":
                    return f"reduce {self.pending} by {self.amount(node['amount'])}"
                return f"prevent {rate.number} of {self.pending}{self.for_each(rate)}"
            case "change-amount" if node["amount"].text == "2 times amount":
                return f"double {self.pending}"
            case "change-amount" if self.pending in ("that draw", "that discard"):
                return f"change {self.pending} to {self.so_many(node['amount'], 'card')}"
            case "change-amount":
                return f"change {self.pending} to {self.amount(node['amount'])}"
            case "redirect":
                return f"redirect {self.pending} to {self.target(node['target'], 'a').text}"
        return None

    def _lasting(self, node: Node) -> Clause:
        lasts = duration(node["duration"]) if "duration" in node else self.usual_duration
        lasts = f" {lasts}" * bool(lasts)
        match node.kind:
            case "shift-shield":
                return self._shift_shield(node, lasts)
            case "shift-side":
                return self._shift_side(node, lasts)
            case "double-side":
                thing = "total" if node["stat"].text == "total" else "dice sum"
                return Clause(f"double {self.whose(node['side'])} {thing}{lasts}")
            case "must-target":
                self.mentions.last = None
                target = self.target(node["shields"], "a").text
                return Clause(f"the battle's target{lasts} must be {target}, if possible", False)
            case "exchange":
                return Clause(
                    f"exchange {self.target(node['shields']).its('attack and Defense')}{lasts}"
                )
            case "scale":
                number = self.target(node["shields"]).its(term(node["stat"].text))
                return Clause(f"{node['how'].text} {number}{lasts}")
            case "lower-wins":
                return Clause(f"the lower total wins the battle{lasts}", False)
            case "any-row":
                may = f"may name a shield in any row as the battle's target{lasts}"
                return Clause(f"{self.player(node['player']).text} {may}", False)
            case "forbid-side":
                return Clause(
                    self.player(node["player"]).does(_BANS[node["ban"].text]) + lasts, False
                )
        shields = self.target(node["shields"])
        return Clause(shields.does(self._state(node)) + lasts, False)

    def player(self, node: Node) -> Noun:
        """A player, or anyone."""
        if node.text == "you":
            return Noun("you" if self.your == "your" else "they", True)
        return Noun("a player" if node.text == "anyone" else "the enemy")

    def _state(self, node: Node) -> str:
        match node.kind:
            case "set-number" | "set-element":
                return self._filled(_SET[node["stat"].text], node)
            case "give":
                number = [self.amount(amount) for amount in node.each("amount")]
                return " ".join(["has", name(node["keyword"].text), *number])
            case "let-move":
                grant = node["grant"].text.replace("anywhere", "anywhere on the same side")
                return f"may {grant} once in each Movement phase"
            case "forbid-shield":
                return _BANS[node["ban"].text]
        return self._filled(_STATES[node.kind], node)

    def _shift_shield(self, node: Node, lasts: str) -> Clause:
        shields, rate = self.target(node["shields"]), self.rate(node["amount"])
        stat = term(node["stat"].text)
        lasts = "".join(f" while in Row {row.value}" for row in node.each("row")) + lasts
        if rate is None:
            change = f"{node['direction'].text} {shields.its(stat)}{lasts}"
            return Clause(f"{change} by {self._how_much(node['amount'])}")
        bonus = f"{'+' if node['direction'].value > 0 else '-'}{rate.number} {stat}"
        bonus += lasts + self.for_each(rate)
        if self.wants_order:
            return Clause(f"give {shields.text} {bonus}")
        return Clause(shields.does(f"{'gets' if self.is_triggered else 'has'} {bonus}"), False)

    def _shift_side(self, node: Node, lasts: str) -> Clause:
        stat, rate = node["stat"].text, self.rate(node["amount"])
        lasts = lasts.replace(_DURATIONS["through-next-turn"], "this turn and next turn")
        self.mentions.last = None
        is_raised, whose = node["direction"].value > 0, self.whose(node["side"])
        if stat == "total":
            verb, to = ("add", "to") if is_raised else ("subtract", "from")
            number = rate.number if rate else self._how_much(node["amount"])
            each = self.for_each(rate) if rate else ""
            return Clause(f"{verb} {number} {to} {whose} total{lasts}{each}")
        player = Noun("the enemy") if node["side"].value else Noun(self.you, True)
        verb, noun = (
            ("rolls", "battle die") if stat == "dice count" else ("may play", _PLAYED[stat])
        )
        more = "more" if is_raised else "fewer"
        if rate is None:
            rest = f"as many {more} {plural(noun)}{lasts} as {self.amount(node['amount'])}"
        else:
            noun = noun if rate.number == "1" else plural(noun)
            rest = f"{rate.number} {more} {noun}{lasts}{self.for_each(rate)}"
        return Clause(player.does(f"{verb} {rest}"), False)

    @property
    def you(self) -> str:
        """The pronoun for the card's player."""
        return "you" if self.your == "your" else "they"
