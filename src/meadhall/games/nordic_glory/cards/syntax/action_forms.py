"""The part of the grammar's table that has the actions."""

from meadhall.games.nordic_glory.cards.syntax.forms import Form
from meadhall.games.nordic_glory.cards.syntax.shield_forms import LASTING, SHIELD_ACTIONS

CONTROL = (
    Form(
        "if",
        "if <condition> : <body>",
        "Does the rest only if the condition is true.",
        "if you lost: draw 1",
        standing="yes",
    ),
    Form(
        "otherwise",
        "otherwise|else [:] <body>",
        'Does the rest if the "if" or "may" on the line before did not.',
        "otherwise: draw 1",
        standing="yes",
    ),
    Form(
        "may",
        "<player> may [:] <body>",
        "Lets a player choose whether to do the rest. Its first action is a price: it is "
        "offered only if it can be done in full.",
        "you may discard 1 from hand",
        gives="may",
    ),
    Form(
        "must",
        "<player> must [:] <body>",
        "That player does as much of the rest as they can, and cannot stop short.",
        "enemy must discard 2 from hand",
    ),
    Form(
        "pay",
        "pay [:] <body>",
        "A price, with any pick that it needs. As the first line, it must be payable for the "
        "card or ability to be used. Further down, the section stops if it is not.",
        "pay discard 1 from hand",
    ),
    Form(
        "have-enemy",
        "have enemy [:] <body>",
        "The opponent carries out the rest, with their own choices, hand and decks. They may "
        'stop short as you may: to force a discard, write "enemy must".',
        "have enemy draw 2",
        standing="yes",
    ),
    Form(
        "each-player",
        "each player : <body>",
        "You do the rest, and then the opponent does it as if the card were theirs.",
        "each player: draw 1",
        standing="yes",
    ),
    Form(
        "for-each",
        "for each <name:new-shields> in <shields> : <body>",
        "Does the rest once for each shield, under that name.",
        "for each guard in own shield: heal guard by row of guard",
    ),
    Form(
        "repeat-at-will",
        "repeat at will : <body>",
        "Does the rest, and again for as long as the player likes.",
        "repeat at will: roll a die",
    ),
    Form(
        "repeat",
        "repeat <amount> times : <body>",
        "Does the rest that many times.",
        "repeat 3 times: damage enemy jarl by 1",
    ),
    Form(
        "together",
        "at the same time : <body>",
        "Gathers the damage of the rest, and deals it at once. Hits on one shield become one hit.",
        "at the same time: damage victim by 2 then damage this by 2",
    ),
    Form(
        "instead",
        "instead [:] <body>",
        "Stops what would happen, and does the rest.",
        "instead return this to hand",
        needs="pending",
    ),
    Form(
        "stop",
        "stop unless <condition>",
        "Skips the rest of the section if the condition is false.",
        "stop unless you won",
    ),
    Form(
        "require",
        "require <condition>",
        "At the top of a card or ability: it can be used only if this is true.",
        "require own shield where row is 1",
    ),
    Form(
        "stay",
        "stay while <condition>",
        "Under standing: the attachment is discarded once this is false.",
        "stay while host where row is 1",
        standing="yes",
    ),
)

CHOICES = (
    Form(
        "choose",
        "choose [<up-to>] [<count:shield-count>] [<random>] <name:new-shields> from <shields>",
        "Picks shields, which later lines call by that name.",
        "choose victim from enemy shield",
    ),
    Form(
        "attach",
        "attach to <shields>",
        "Picks the host, on which the card stays. With no host to be had, the card ends.",
        "attach to own shield",
        needs="playing",
        gives="host",
    ),
    Form(
        "offer-reroll",
        "offer a re-roll",
        "The player may have the whole battle rolled again.",
        "offer a re-roll",
        needs="first-roll",
    ),
    Form(
        "offer",
        "offer <ways:new-way/or>",
        "The player picks one of two to four ways. Each is a word of your own, shown on a button.",
        "offer mend or study",
        gives="offer",
    ),
    Form(
        "name-trait",
        "name a|an <trait:nameable>",
        'The player names any, which the test "named" then asks for.',
        "name an element",
        gives="named",
    ),
    Form(
        "name-card",
        "name a|an <kind>",
        'The player names any such card of the pack, which the test "named" then asks for.',
        "name a ritual",
        gives="named",
    ),
    Form(
        "predict",
        "predict dice",
        "The player calls higher or lower.",
        "predict dice",
        needs="playing",
        gives="prediction",
    ),
    Form(
        "remember",
        "remember <amount> as <name:new-number>",
        "Gives a name to an amount as it is now, for the rest of the section.",
        "remember own hand size as held",
    ),
    Form(
        "mark",
        "mark <shields>",
        'Remembers shields for the card\'s other sections, which call them "marked shield".',
        "mark victim",
    ),
    Form(
        "put-counters",
        "put <amount> <counter> counter|counters on <holder>",
        "Adds counters. Their name is a word of your own.",
        "put 1 rage counter on this",
    ),
    Form(
        "remove-counters",
        "remove <amount> <counter> counter|counters from <holder>",
        "Takes counters off, as far as there are any.",
        "remove 1 rage counter from this",
    ),
)

CARD_ACTIONS = (
    Form(
        "draw",
        "draw <amount> [card|cards] [from <back>]",
        "Draws as many as there are. With no deck named, the player picks one for each card.",
        "draw 2 from shield deck",
    ),
    Form(
        "look",
        "look at <amount> from <deck>",
        "Its top cards become the seen cards. Any that are left at the end go under the deck.",
        "look at 3 from ritual deck",
        gives="seen",
    ),
    Form(
        "look-at-hand",
        "look at enemy hand",
        "You see it. What both players know is open to all.",
        "look at enemy hand",
    ),
    Form(
        "reveal-top",
        "reveal <amount> from <deck>",
        "Its top cards become the seen cards, and everyone sees them.",
        "reveal 1 from shield deck",
        gives="seen",
    ),
    Form(
        "reveal-until",
        "reveal from <deck> until <filter>",
        "Reveals cards until one passes, or the deck is empty.",
        "reveal from shield deck until a shield where enhancement is raven",
        gives="seen",
    ),
    Form(
        "reveal",
        "reveal <pile>",
        "Everyone sees it. Cards drawn later are hidden as usual.",
        "reveal enemy hand",
    ),
    Form(
        "mill",
        "discard <amount> from <deck>",
        "Discards its top cards. Shields go to Valhalla.",
        "discard 3 from enemy shield deck",
    ),
    Form(
        "discard",
        "discard <cards> from <pile>",
        "Discards them. Shields go to Valhalla.",
        "discard 2 random cards from enemy hand",
    ),
    Form(
        "keep",
        "keep|take <cards> from <pile>",
        "Puts them into your hand.",
        "keep 1 from seen cards",
    ),
    Form(
        "place",
        "place <cards> from <pile> [as <name:new-shields>]",
        "Puts shields into play, while there is room.",
        "place 1 from hand as guest",
    ),
    Form(
        "return-cards",
        "return <cards> from <pile> to <place:return-place>",
        "Puts them there.",
        "return all from seen cards to top of deck",
    ),
    Form(
        "shuffle-cards",
        "shuffle <cards> from <pile> into deck|decks",
        "Shuffles each into its own deck.",
        "shuffle all from hand into decks",
    ),
    Form("shuffle", "shuffle <deck>", "Shuffles it.", "shuffle enemy ritual deck"),
    Form(
        "attach-cards",
        "attach <cards> from <pile> to own jarl",
        "Puts Element cards on your Jarl. That is not playing them.",
        "attach 1 element from hand to own jarl",
    ),
    Form(
        "search",
        "search <deck> for <cards> and <place:found> [as <name:new-shields>]",
        "Looks through the whole deck, and shuffles it. A card that had to pass a test is shown.",
        "search ritual deck for 1 element and attach it",
    ),
)

DICE_ACTIONS = (
    Form(
        "roll-one",
        "roll a die|dice",
        'Later lines call the result "roll".',
        "roll a die",
        gives="roll",
    ),
    Form(
        "roll",
        "roll <count:dice-count> dice|die",
        'Later lines call the sum "roll".',
        "roll 3 dice",
        gives="roll",
    ),
    Form(
        "reroll-rune",
        "re-roll the rune",
        "Rolls the rune die again.",
        "re-roll the rune",
        needs="rune",
    ),
    Form(
        "choose-rune",
        "choose the rune",
        "The player names this turn's rune. If the die is still to be rolled, it is not.",
        "choose the rune",
    ),
    Form(
        "set-the-rune",
        "set the rune to <rune>",
        "Makes it this turn's rune.",
        "set the rune to love",
    ),
    Form(
        "reroll-dice",
        "re-roll <dice>",
        "Rolls battle dice again.",
        "re-roll own dice showing 1",
        needs="dice",
    ),
    Form(
        "set-dice",
        "set <dice> to <amount>",
        "Turns battle dice to a face, from 1 to 6.",
        "set one own die to 6",
        needs="dice",
    ),
    Form(
        "drop-dice",
        "drop <dice>",
        "Takes battle dice away.",
        "drop enemy highest die",
        needs="dice",
    ),
    Form(
        "set-margin",
        "set margin to <amount>",
        "Changes the margin, before the hit.",
        "set margin to half margin",
        needs="battle",
    ),
    Form(
        "win-battle",
        "win the battle by <amount>",
        "Makes it your win, before the hit.",
        "win the battle by 5",
        needs="battle",
    ),
)

REPLACING = (
    Form(
        "cancel",
        "cancel|prevent it",
        "It does not happen. A cancelled card is discarded.",
        "cancel it",
        needs="pending",
    ),
    Form(
        "prevent",
        "prevent <amount>",
        "Takes that much off it.",
        "prevent 3",
        needs="pending-amount",
    ),
    Form(
        "change-amount",
        "change amount to <amount>",
        "Gives it another amount.",
        "change amount to 2 times amount",
        needs="pending-amount",
    ),
    Form(
        "redirect",
        "redirect it to <target>",
        "It happens to that shield or Jarl instead.",
        "redirect it to this",
        needs="pending-subject",
    ),
    Form(
        "copy",
        "copy that card",
        "You carry out that ritual's effect as your own, before it does.",
        "copy that card",
        needs="pending-play",
    ),
    Form(
        "send-back",
        "return that card to hand",
        "It does not act, and its play or placement is still spent.",
        "return that card to hand",
        needs="pending-card",
    ),
)

ACTIONS = (
    *CONTROL,
    *CHOICES,
    *SHIELD_ACTIONS,
    *LASTING,
    *CARD_ACTIONS,
    *DICE_ACTIONS,
    *REPLACING,
)
