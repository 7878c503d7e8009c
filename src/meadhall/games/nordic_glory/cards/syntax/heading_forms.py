"""The part of the grammar's table that has the headings of triggers, and their events."""

from meadhall.games.nordic_glory.cards.syntax.forms import Form

HEADINGS = (
    Form(
        "in-turns",
        "in <count> turn|turns during <phase> [<then:inline>]",
        "Once, as that phase opens so many turns from now.",
        "in 3 turns during battle",
        needs="played",
    ),
    Form(
        "in-phase",
        "in <phase> [<then:inline>]",
        'Once, when that phase next opens. "In resolution" waits for this turn\'s battle.',
        "in resolution",
        needs="played",
    ),
    Form(
        "each-turn",
        "each turn during <phase> [<then:inline>]",
        "Whenever that phase opens. An attachment acts on arrival instead, in its first turn.",
        "each turn during rituals",
    ),
    Form(
        "first-roll",
        "after the first roll [<then:inline>]",
        "When both sides have rolled their battle dice, before Luck.",
        "after the first roll",
        gives="first-roll",
    ),
    Form(
        "last-roll",
        "after the last roll [<then:inline>]",
        "After Luck, just before the totals are compared.",
        "after the last roll",
    ),
    Form(
        "turn-end", "at end of turn [<then:inline>]", "After trolls are paid for.", "at end of turn"
    ),
    Form(
        "when",
        "[<limit>] when|whenever <event> [if <condition>] [<then:inline>]",
        "Each time that it happens, while the card is in force.",
        "once a turn when this is damaged",
    ),
    Form(
        "next-time",
        "the next time [that] <event> [if <condition>] [<then:inline>]",
        "Only once. A ritual stays in force until then, unless Lasts says otherwise.",
        "the next time own jarl would be damaged",
    ),
    Form(
        "answer",
        "answer when <event> [if <condition>] [<then:inline>]",
        "The player may play this card from the hand at that moment, on top of any allowance.",
        "answer when enemy plays a ritual",
        needs="ritual",
    ),
    Form(
        "face-down",
        "face down until <event> [if <condition>] [<then:inline>]",
        "The card is played face down, and is revealed at that moment.",
        "face down until enemy shield is placed",
        needs="ritual",
    ),
    Form(
        "activate",
        "[<limit>] activate in <phase:acting-phase> [<then:inline>]",
        "The player may use it in that phase.",
        "once a turn activate in movement",
    ),
    Form(
        "activate-from-valhalla",
        "[<limit>] activate in <phase:acting-phase> from valhalla [<then:inline>]",
        "The player may use it in that phase, while the shield is in Valhalla.",
        "activate in movement from valhalla",
        needs="shield",
    ),
)

_WOULD = "pending pending-subject subject"
EVENTS = (
    Form(
        "damaged",
        "<target> is damaged|hurt [<cause>]",
        "It has lost Defense to a hit. The amount is how much.",
        "this is damaged",
        gives="subject amount",
    ),
    Form(
        "would-be-damaged",
        "<target> would be damaged|hurt [<cause>]",
        "A hit is coming. The amount is from before DR.",
        "own jarl would be damaged in battle",
        gives=f"{_WOULD} amount pending-amount",
    ),
    Form(
        "would-fall",
        "<side> jarl would fall",
        "A hit is coming that would leave the Jarl at 0.",
        "own jarl would fall",
        gives=f"{_WOULD} amount pending-amount",
    ),
    Form(
        "healed",
        "<target> is healed [<cause>]",
        "It has gained Defense. The amount is how much.",
        "own shield is healed",
        gives="subject amount",
    ),
    Form(
        "would-be-healed",
        "<target> would be healed [<cause>]",
        "A heal is coming.",
        "anything would be healed",
        gives=f"{_WOULD} amount pending-amount",
    ),
    Form(
        "destroyed",
        "<target:shields> is destroyed [<cause>]",
        "It has gone to Valhalla.",
        "this is destroyed",
        gives="subject",
    ),
    Form(
        "would-be-destroyed",
        "<target:shields> would be destroyed [<cause>]",
        "It is about to go to Valhalla.",
        "host would be destroyed",
        gives=_WOULD,
    ),
    Form(
        "returned",
        "<target:shields> returns to hand [<cause>]",
        "It has gone back to its owner's hand.",
        "this returns to hand",
        gives="subject",
    ),
    Form(
        "would-return",
        "<target:shields> would return to hand [<cause>]",
        "It is about to go back to its owner's hand.",
        "this would return to hand",
        gives=_WOULD,
    ),
    Form(
        "placed",
        "<target:shields> is placed",
        "It has come into play in any way, after setup.",
        "enemy shield is placed",
        gives="subject",
    ),
    Form(
        "moved",
        "<target:shields> moves",
        "It has moved or been swapped. Closing up is no move.",
        "this moves",
        gives="subject",
    ),
    Form(
        "picked",
        "<target:shields> is picked [<cause>]",
        "A card's player has picked it, and the card has not yet acted.",
        "own shield is picked by enemy cards",
        gives=_WOULD,
    ),
    Form(
        "plays",
        "<who> play|plays <filter>",
        "The card has been shown, and has not yet acted.",
        "enemy plays a ritual",
        gives="pending pending-card",
    ),
    Form(
        "draws",
        "<who> draw|draws a <kind:back-kind>",
        "One card has been drawn.",
        "you draw a card",
    ),
    Form(
        "would-draw",
        "<who> would draw a <kind:back-kind>",
        "One card is about to be drawn.",
        "you would draw a card",
        gives="pending amount pending-amount",
    ),
    Form(
        "discards",
        "<who> discard|discards a <kind:back-kind>",
        "One card has been discarded from the hand.",
        "you discard a card",
    ),
    Form(
        "wins",
        "<who> win|wins a battle",
        "The hit is still to come. The amount is the margin.",
        "you win a battle",
        gives="amount battle",
    ),
    Form(
        "loses",
        "<who> lose|loses a battle",
        "The hit is still to come. The amount is the margin.",
        "you lose a battle",
        gives="amount battle",
    ),
    Form(
        "tie", "the battle is tied", "The totals were equal.", "the battle is tied", gives="battle"
    ),
    Form(
        "rolls",
        "<who> roll|rolls a <face>",
        "A battle die has been rolled or re-rolled. The amount is its face.",
        "you roll a 6",
        gives="amount",
    ),
    Form(
        "rune-rolled",
        "the rune is rolled",
        "The rune die has been rolled, and cards may still change the rune.",
        "the rune is rolled",
    ),
    Form(
        "rune-settled",
        "the rune is <rune>",
        "It is settled that this is the turn's rune.",
        "the rune is strength",
    ),
)
