"""The grammar of the card language, as one table. `forms.py` explains its notation.

`GRAMMAR` has every category. Where a line could be read in two ways, the earlier form wins.
A new form needs a wording in `cards/text/`, and a run of `scripts/generate_card_reference.py`.
"""

from collections.abc import Mapping

from meadhall.games.nordic_glory.cards.effects import (
    selectors,
)
from meadhall.games.nordic_glory.cards.syntax.action_forms import ACTIONS
from meadhall.games.nordic_glory.cards.syntax.forms import Category, Form
from meadhall.games.nordic_glory.cards.syntax.heading_forms import EVENTS, HEADINGS
from meadhall.games.nordic_glory.cards.syntax.phrase_forms import FACTS, TERMS, TESTS
from meadhall.games.nordic_glory.cards.syntax.word_lists import WORD_LISTS
from meadhall.games.nordic_glory.model.constants import (
    NONE,
)
from meadhall.games.nordic_glory.model.spots import SPOTS
from meadhall.packs.schema import MAX_NUMBER

# What a form may need, and the error when that is not in scope.
NEEDS = {
    "host": 'There is a host only after an "attach to" line in play.',
    "piece": 'Only a shield, a troll or what they bear can speak of "this" as a shield.',
    "subject": '"it" is not a group of shields here. Pick one with "choose it from", or write'
    ' a heading such as "when enemy shield is placed".',
    "jarl": "Only a Jarl's ability has qualifying shields.",
    "ritual": "Only a ritual can say that.",
    "playing": "Only a ritual can say that, once, in its play section.",
    "played": 'A Jarl is never played, nor is a shield, so write "each turn during" a phase.',
    "shield": "Only a shield lies in Valhalla.",
    "symbol": "This card has no symbol of its own.",
    "keyword": "Only a keyword has a number {n} that is left to the card which bears it.",
    "board": "Only a shield on the battlefield can be tested for that.",
    "roll": 'There is a roll only after a line such as "roll a die".',
    "seen": 'There are seen cards only after a line such as "look at 3 from ritual deck".',
    "prediction": 'There is a prediction only after a "predict dice" line in play.',
    "offer": 'There is a way to choose only after a line such as "offer mend or study".',
    "may": 'Write a line such as "you may discard 1 from hand" before this one.',
    "named": 'Something is named only after a line such as "name an element".',
    "rune": 'The rune is rolled after cards are played. Use "in battle".',
    "dice": 'The battle dice are rolled after cards are played. Use "after the first roll".',
    "first-roll": 'A re-roll is offered under the trigger "after the first roll".',
    "battle": 'The margin can be changed only under a heading such as "when you win a battle".',
    "total": "A standing line cannot read a total, since totals are made from such lines.",
    "amount": 'There is an amount only under a heading such as "when this is damaged".',
    "pending": 'Only what has not yet happened can be stopped. Write a heading with "would",'
    ' such as "when this would be damaged".',
    "pending-amount": "Only damage, healing, a draw, a discard or a roll that would happen has an"
    " amount to change.",
    "pending-subject": "Only what would happen to a shield or a Jarl can be redirected, and never"
    " a move.",
    "pending-play": 'A card can be copied only under a heading like "when enemy plays a ritual".',
    "pending-card": 'There is such a card only under a heading like "when enemy plays a ritual".',
}


def _one(form_id: str, pattern: str, help_text: str, example: str, noun: str = "") -> Category:
    """A category with a single form."""
    return Category(noun, (Form(form_id, pattern, help_text, example),))


def _new_name(declares: str, example: str) -> Category:
    error = f'Give the pick a name of your own here, as in "{example}".'
    return Category("a name", source="new-name", declares=declares, error=error)


def _number(least: int, most: int) -> Category:
    error = "Expected a whole number here, such as 3, or one of the card's, in {braces}."
    return Category("a number", numbers=(least, most), error=error)


_SIDES = {"own shield": selectors.OWN, "enemy shield": selectors.ENEMY, "any shield": selectors.ANY}

GRAMMAR: Mapping[str, Category] = {
    # Lines
    "line": _one(
        "line",
        "<actions:action/then>",
        'One action, or several with "then" between them.',
        "draw 1 then discard 1 from hand",
    ),
    "body": Category(includes=("line", "block")),
    # It matches at the end of a line, after a colon. The lines up to "end" are its actions.
    "block": Category(),
    "inline": _one(
        "inline", ": [<line>]", "A heading's first actions may follow it after a colon.", ": draw 1"
    ),
    "trigger-line": Category(includes=("heading", "line")),
    "action": Category("a verb", ACTIONS),
    "heading": Category("a moment, which a trigger starts with", HEADINGS),
    "event": Category(
        "something that can happen", EVENTS, hints=tuple(form.example for form in EVENTS)
    ),
    "duration": Category(
        "a length of time",
        (
            Form("this-turn", "this turn", "Until this turn ends.", "this turn"),
            Form(
                "through-next-turn",
                "through next turn",
                "Until next turn ends.",
                "through next turn",
            ),
            Form(
                "next-turn",
                "next turn",
                "Next turn, and not before it begins. Only for what a side has.",
                "next turn",
            ),
            Form("for-good", "for good", "Until the game ends, or the shield leaves.", "for good"),
            Form(
                "for-turns",
                "for <count> turn|turns",
                "This turn is the first of them.",
                "for 3 turns",
            ),
            Form(
                "for-phases",
                "for <count> <phase> phase|phases",
                "Until that many such phases have opened and ended.",
                "for 2 movement phases",
            ),
        ),
        hints=(
            "this turn",
            "through next turn",
            "for 3 turns",
            "for 2 movement phases",
            "for good",
        ),
    ),
    # Shields and Jarls
    "shields": _one(
        "shields",
        "[every] <group> [where <tests:alternatives/and>]",
        "All of a group that pass the tests. No group includes a troll.",
        "own shield where row is 1 and damaged",
        "a group of shields",
    ),
    "group": Category(
        "a group of shields",
        (
            Form(
                "qualifying",
                "qualifying shield|shields",
                "In a Jarl's ability: your shields that have enough Elements for it.",
                "qualifying shield",
                needs="jarl",
            ),
        ),
        includes=("one", "battlefield"),
    ),
    "battlefield": Category(
        "a group of shields",
        words=_SIDES,
        synonyms={f"{words}s": side for words, side in _SIDES.items()}
        | {"every shield": selectors.ANY},
    ),
    "one": Category(
        "a shield that was chosen earlier",
        (
            Form("host", "host", "The shield that the card is attached to.", "host", needs="host"),
            Form("this", "this", "The shield or troll whose line this is.", "this", needs="piece"),
            Form(
                "it",
                "it",
                "The shield or Jarl that the heading's event happens to.",
                "it",
                needs="subject",
            ),
            Form(
                "marked",
                "marked shield|shields",
                "Those that this card last marked.",
                "marked shield",
            ),
        ),
        includes=("named-shields",),
    ),
    "target": Category(
        "a group of shields",
        (
            Form("jarl", "<side> jarl", "A Jarl.", "enemy jarl"),
            Form("both-jarls", "any|every jarl", "Both Jarls.", "any jarl"),
            Form("anything", "anything|everything", "Every shield, and both Jarls.", "anything"),
        ),
        includes=("shields",),
    ),
    # As a holder of counters, a bare "this" is the card itself, of whatever kind.
    "holder": Category("something that holds counters", includes=("target",)),
    "alternatives": _one(
        "alternatives",
        "<tests:test/or>",
        'Among tests, "or" binds before "and".',
        "element is flame or element is snow",
    ),
    "test": Category(
        "its test", TESTS, error='A shield has no "{word}".{hint}\nYou can test: {choices}.'
    ),
    # Amounts and conditions
    "amount": Category(
        "an amount",
        (
            Form(
                "amount",
                "<first:term> [<rest:operation/>]",
                'A multiple such as "2 times roll" is worked out first, and the rest from'
                " left to right.",
                "own hand size plus 1",
            ),
        ),
        hints=(
            "3",
            "2 per own shield",
            "roll",
            "margin",
            "amount",
            "number of own shields",
            "attack of a name",
            "own hand size",
            "half roll",
            "2 times roll",
            "turn number",
            "rage counters on this",
        ),
    ),
    "operation": _one("operation", "<operator> <term>", "A division rounds up.", "minus 1"),
    "term": Category(
        "an amount",
        TERMS,
        includes=("named-number", "number"),
        hints=("3", "roll", "attack of a name"),
    ),
    "condition": Category(
        "a condition",
        (
            Form(
                "condition",
                "<clauses:clause/or>",
                'Among conditions, "and" binds before "or".',
                "you won or you tied",
            ),
        ),
        hints=tuple(form.example for form in FACTS),
    ),
    "clause": _one(
        "clause", "<facts:fact/and>", "All must be true.", "you won and margin at least 5"
    ),
    "fact": Category("a condition", FACTS, hints=tuple(form.example for form in FACTS)),
    # Cards and dice
    "cards": Category(
        "a number of cards",
        (
            Form(
                "all-cards",
                "all [<kind>] [where <tests:alternatives/and>]",
                "All that pass.",
                "all shields",
            ),
            Form(
                "some-cards",
                "[<up-to>] <amount> [<random>] [<kind>] [where <tests:alternatives/and>]",
                "That many, which the player picks unless they are random.",
                "1 shield where attack at most 6",
            ),
        ),
        hints=("2", "up to 2", "all", "2 random cards", "1 shield where attack at most 6"),
    ),
    "filter": _one(
        "filter",
        "a|an <kind> [where <tests:alternatives/and>]",
        "A card of that kind that passes the tests.",
        "a ritual",
    ),
    "pile": Category(
        "a pile",
        (
            Form(
                "seen-cards",
                "seen cards",
                "Those that were last looked at or revealed from a deck.",
                "seen cards",
                needs="seen",
            ),
            Form(
                "pile",
                "[<side>] <place:pile-name>",
                "With no side, that of whoever carries out the line.",
                "enemy hand",
            ),
        ),
        hints=("hand", "valhalla", "seen cards", "enemy hand", "enemy valhalla"),
    ),
    "deck": _one(
        "deck",
        "[<side>] <back>",
        "With no side, that of whoever carries out the line.",
        "enemy ritual deck",
        "a deck",
    ),
    "dice": Category(
        "some battle dice",
        (
            Form("one-die", "one <side> die", "The player picks which.", "one own die"),
            Form(
                "extreme-die",
                "<side> <which:die-extreme> die",
                "Only one, even if several tie.",
                "enemy highest die",
            ),
            Form(
                "every-die",
                "<side> dice [showing <face:term>]",
                "All of them, or all with that face.",
                "own dice showing 1",
            ),
        ),
        hints=("own dice", "own dice showing 1", "enemy highest die", "one own die"),
    ),
    "cause": Category(
        "a cause",
        (
            Form("in-battle", "in battle", "By the battle's hit.", "in battle"),
            Form(
                "by-cards",
                "by <side:card-side> card|cards",
                "By a line of that side's cards.",
                "by enemy cards",
            ),
            Form("by-player", "by <player>", "By anything that the player does.", "by enemy"),
        ),
    ),
    "face": Category("a die", words={"die": NONE}, numbers=(1, 6)),
    # Numbers and names
    "number": _number(0, MAX_NUMBER),
    "count": _number(1, MAX_NUMBER),
    "row": _number(1, 3),
    "shield-count": _number(1, SPOTS),
    "dice-count": _number(1, 20),
    "new-shields": _new_name("named-shields", "choose victim from"),
    "new-number": _new_name("named-number", "remember roll as first"),
    "new-way": Category(
        "a way",
        source="new-name",
        declares="way",
        error='Give each way a word of its own, as in "offer mend or study".',
    ),
    "named-shields": Category("a shield that was chosen earlier", source="names"),
    "named-number": Category("an amount", source="names"),
    "way": Category("one of the ways on offer", source="names", if_none=NEEDS["offer"]),
    "counter": Category(
        "a counter",
        source="counter",
        error='Name the counters here with one word, as in "rage counters".',
    ),
    "element": Category("an element", source="pack"),
    "enhancement": Category("an enhancement", source="pack"),
    "rune": Category("a rune", source="pack"),
    "symbol": Category("a symbol", source="pack"),
    "gem": Category("a gem", source="pack"),
    "tag": Category("one of the pack's tags", source="pack"),
    "keyword": Category("one of the pack's keywords", source="pack"),
    "token": Category("one of the pack's tokens", source="pack"),
    **WORD_LISTS,
}

# Words that cannot be a name of the designer's own, because they begin other phrases.
RESERVED = frozenset(
    (
        *("all", "any", "attack", "base", "chose", "column", "damage", "defense", "enemy"),
        *("every", "from", "host"),
        *("margin", "no", "number", "own", "prediction", "qualifying", "roll", "row", "up", "you"),
    )
)

# Likely guesses at the language. A line that has one, and cannot be parsed, gets its message.
GUESSES = {
    r"from (ritual )?discard\b": "Nothing comes back from the Ritual Discard (§9).",
    r"^(either|or)\b": 'Write a line such as "offer mend or study", then "if chose mend:" lines.',
    r"\bper (own|enemy) (?!shields?\b)": 'Only shields are counted with "per". Write "times" here.',
    r"^end\b": (
        'There is nothing to end here. "End" closes the lines under one that ends in a colon.'
    ),
}

FORMS = {form.id: form for category in GRAMMAR.values() for form in category.forms}
