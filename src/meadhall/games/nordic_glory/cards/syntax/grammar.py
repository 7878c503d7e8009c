"""The grammar of the card language, as one table. `forms.py` explains its notation.

`GRAMMAR` has every category. Where a line could be read in two ways, the earlier form wins.
"""

from collections.abc import Mapping

from meadhall.games.nordic_glory.cards.effects import (
    amounts,
    conditions,
    dice,
    patterns,
    predicates,
)
from meadhall.games.nordic_glory.cards.effects import selectors as sel
from meadhall.games.nordic_glory.cards.syntax.forms import Category, Form
from meadhall.games.nordic_glory.model import changes as ch
from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model.constants import (
    ANYWHERE,
    BATTLEFIELD,
    BOTTOM,
    DISCARD,
    ELEMENT,
    HAND,
    MOVEMENT,
    NONE,
    ON_JARL,
    ONE_STEP,
    PHASES,
    RITUAL,
    RITUAL_DECK,
    RITUALS,
    SHIELD,
    SHIELD_DECK,
    SWAP_ADJACENT,
    TOP,
    TROLL,
)
from meadhall.games.nordic_glory.model.spots import SPOTS
from meadhall.games.nordic_glory.rules.script import ONCE_A_GAME, ONCE_A_TURN
from meadhall.kernel.bitsets import only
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
    "pending-amount": "Only damage, healing or a draw that would happen has an amount to change.",
    "pending-subject": "Only what would happen to a shield or a Jarl can be redirected.",
    "pending-card": 'There is such a card only under a heading like "when enemy plays a ritual".',
}

# fmt: off
_CONTROL = (
    Form("if", "if <condition> : <body>", "Does the rest only if the condition is true.", "if you lost: draw 1", standing="yes"),
    Form("otherwise", "otherwise|else [:] <body>", 'Does the rest if the "if" or "may" on the line before did not.', "otherwise: draw 1", standing="yes"),
    Form("may", "<player> may [:] <body>", "Lets a player choose whether to do the rest. Its first action is a price: it is offered only if it can be done in full.", "you may discard 1 from hand", gives="may"),
    Form("pay", "pay [:] <body>", "A price. At the top of a card or ability, that cannot be used unless it can be paid. Elsewhere, the section stops.", "pay discard 1 from hand"),
    Form("have-enemy", "have enemy <body>", "The opponent carries out the rest, with their own choices, hand and decks.", "have enemy discard 2 from hand", standing="yes"),
    Form("each-player", "each player : <body>", "You do the rest, and then the opponent does it as if the card were theirs.", "each player: draw 1", standing="yes"),
    Form("for-each", "for each <name:new-shields> in <shields> : <body>", "Does the rest once for each shield, under that name.", "for each guard in own shield: heal guard by row of guard"),
    Form("repeat-at-will", "repeat at will : <body>", "Does the rest, and again for as long as the player likes.", "repeat at will: roll a die"),
    Form("repeat", "repeat <amount> times : <body>", "Does the rest that many times.", "repeat 3 times: damage enemy jarl by 1"),
    Form("together", "at the same time : <body>", "Gathers the damage of the rest, and deals it at once. Hits on one shield become one hit.", "at the same time: damage victim by 2 then damage this by 2"),
    Form("instead", "instead [:] <body>", "Stops what would happen, and does the rest.", "instead return this to hand", needs="pending"),
    Form("stop", "stop unless <condition>", "Skips the rest of the section if the condition is false.", "stop unless you won"),
    Form("require", "require <condition>", "At the top of a card or ability: it can be used only if this is true.", "require own shield where row is 1"),
    Form("stay", "stay while <condition>", "Under standing: the attachment is discarded once this is false.", "stay while host where row is 1", standing="yes"),
)

_CHOICES = (
    Form("choose", "choose [<up-to>] [<count:shield-count>] [<random>] <name:new-shields> from <shields>", "Picks shields, which later lines call by that name.", "choose victim from enemy shield"),
    Form("attach", "attach to <shields>", "Picks the host, on which the card stays. With no host to be had, the card ends.", "attach to own shield", needs="playing", gives="host"),
    Form("offer-reroll", "offer a re-roll", "The player may have the whole battle rolled again.", "offer a re-roll", needs="first-roll"),
    Form("offer", "offer <ways:new-way/or>", "The player picks one of two to four ways. Each is a word of your own, shown on a button.", "offer mend or study", gives="offer"),
    Form("name-trait", "name a|an <trait:nameable>", 'The player names any, which the test "named" then asks for.', "name an element", gives="named"),
    Form("name-card", "name a|an <kind>", 'The player names any such card of the pack, which the test "named" then asks for.', "name a ritual", gives="named"),
    Form("predict", "predict dice", "The player calls higher or lower.", "predict dice", needs="playing", gives="prediction"),
    Form("remember", "remember <amount> as <name:new-number>", "Gives a name to an amount as it is now, for the rest of the section.", "remember own hand size as held"),
    Form("mark", "mark <shields>", 'Remembers shields for the card\'s other sections, which call them "marked shield".', "mark victim"),
    Form("put-counters", "put <amount> <counter> counter|counters on <holder>", "Adds counters. Their name is a word of your own.", "put 1 rage counter on this"),
    Form("remove-counters", "remove <amount> <counter> counter|counters from <holder>", "Takes counters off, as far as there are any.", "remove 1 rage counter from this"),
)

_SHIELD_ACTIONS = (
    Form("damage", "damage <target> by <amount> [<unresisted>]", "Deals one hit to each.", "damage victim by 4"),
    Form("heal", "heal <target> by <amount>", "Heals each.", "heal own jarl by 3"),
    Form("heal-fully", "heal <target> fully", "Heals each as far as it can be healed.", "heal host fully"),
    Form("destroy", "destroy <shields>", "They go to Valhalla together.", "destroy victim"),
    Form("return", "return <shields> to hand", "They go to their owners' hands together.", "return victim to hand"),
    Form("strip", "strip <shields>", "Their attachments are discarded.", "strip victim"),
    Form("burn", "burn <amount> [element|elements] from <side> jarl", "The player must pick that many of its Element cards, which its owner discards.", "burn 1 from own jarl"),
    Form("move", "move <shields> <reach>", "The player picks where each goes, swapping if the slot is taken.", "move victim one step"),
    Form("swap-rows", "swap <side> rows <one:row> and <other:row>", "Swaps two rows, in each column where both shields can move.", "swap own rows 1 and 2"),
    Form("swap", "swap <one:shields> with <other:shields>", "Swaps two single shields of one side.", "swap victim with this"),
    Form("create-copy", "create a copy of <shields> [as <name:new-shields>]", "Puts into play a token that is a copy of each.", "create a copy of victim"),
    Form("create", "create <amount> <token> token|tokens [as <name:new-shields>]", "Puts tokens into play, while there is room.", "create 2 wolf tokens"),
    Form("become-copy", "turn <shields> into a copy of <one>", "They have all that is printed on that shield, for as long as they stay.", "turn this into a copy of victim"),
    Form("take-control", "take control of <shields> [<duration>]", "They come to your side: for good, unless a length of time is given.", "take control of victim this turn"),
    Form("bring-back", "bring back <one> to <place:arrival> [as <name:new-shields>]", "Takes a shield that was destroyed this turn, or that acts from Valhalla, out of Valhalla.", "bring back this to play"),
    Form("discard-this", "discard this", "Ends this ritual, if it is attached or in force.", "discard this", needs="ritual"),
    Form("win", "win the game", "You win at once.", "win the game"),
)

_LASTING = (
    Form("shift-shield", "<direction> <stat> of <shields> by <amount> [in row <row>] [<duration>]", "Adds to or takes from a number. Only DR can name a row.", "raise attack of victim by 2", standing="yes"),
    Form("shift-side", "<direction> <side> <stat:side-stat> by <amount> [<duration>]", 'Adds to or takes from a side\'s number. A total "per shield" belongs under standing.', "raise own total by 3", standing="yes"),
    Form("double-side", "double <side> <stat:doubled> [<duration>]", "Doubles it.", "double own dice sum", standing="yes"),
    Form("scale", "<how:scaling> <stat:main-stat> of <shields> [<duration>]", "Doubles or halves a number. A half rounds up.", "halve attack of victim", standing="host"),
    Form("set-number", "set <stat:settable> of <shields> to <amount> [<duration>]", "Replaces a number. A damage cap is the most damage in a turn.", "set defense of victim to 20", standing="host"),
    Form("set-element", "set <stat:element-slot> of <shields> to <value:element> [<duration>]", "Replaces the Base Element, or adds a second.", "set element of host to blood", standing="host"),
    Form("set-enhancement", "set enhancement of <shields> to <value:enhancement> [<duration>]", "Replaces the enhancement.", "set enhancement of host to ice", standing="host"),
    Form("set-rune", "set rune of <shields> to <value:rune> [<duration>]", "Replaces the rune that they bear.", "set rune of victim to courage", standing="host"),
    Form("exchange", "exchange attack and defense of <shields> [<duration>]", "Each has its Defense as its base attack, and the reverse. Damage stays.", "exchange attack and defense of victim", standing="host"),
    Form("give", "give <shields> <keyword> [<amount>] [<duration>]", "Grants one of the pack's keywords, with its number.", "give victim regenerate 2", standing="host"),
    Form("silence", "silence <shields> [<duration>]", "They have no lines and no keywords. Runes and enhancements stay.", "silence victim for good", standing="host"),
    Form("cage", "cage <shields> [<duration>]", "They cannot move or be swapped with.", "cage host", standing="yes"),
    Form("let-move", "let <shields> <grant> [<duration>]", "Each may do so once in every Movement phase.", "let own shield move one step", standing="yes"),
    Form("any-row", "let <player> target any row [<duration>]", "On winning the battle, that player may name a shield in any row.", "let you target any row", standing="yes"),
    Form("lower-wins", "let the lower total win [<duration>]", "The battle goes to the lower total, by the difference.", "let the lower total win", standing="yes"),
    Form("must-target", "make <shields> the battle target [<duration>]", "The winner must name one of them, if it could be named.", "make this the battle target", standing="yes"),
    Form("forbid-shield", "forbid <shields> to <ban:shield-ban> [<duration>]", "Bans something for those shields.", "forbid this to be picked by enemy cards", standing="yes"),
    Form("forbid-side", "forbid <player> to <ban:side-ban> [<duration>]", "Bans something for that player. Rituals include trolls and answers.", "forbid enemy to play rituals next turn", standing="yes"),
)

_CARD_ACTIONS = (
    Form("draw", "draw <amount> [card|cards] [from <back>]", "Draws as many as there are. With no deck named, the player picks one for each card.", "draw 2 from shield deck"),
    Form("look", "look at <amount> from <deck>", "Its top cards become the seen cards. Any that are left at the end go under the deck.", "look at 3 from ritual deck", gives="seen"),
    Form("look-at-hand", "look at enemy hand", "You see it. What both players know is open to all.", "look at enemy hand"),
    Form("reveal-top", "reveal <amount> from <deck>", "Its top cards become the seen cards, and everyone sees them.", "reveal 1 from shield deck", gives="seen"),
    Form("reveal-until", "reveal from <deck> until <filter>", "Reveals cards until one passes, or the deck is empty.", "reveal from shield deck until a shield where enhancement is raven", gives="seen"),
    Form("reveal", "reveal <pile>", "Everyone sees it. Cards drawn later are hidden as usual.", "reveal enemy hand"),
    Form("mill", "discard <amount> from <deck>", "Discards its top cards. Shields go to Valhalla.", "discard 3 from enemy shield deck"),
    Form("discard", "discard <cards> from <pile>", "Discards them. Shields go to Valhalla.", "discard 2 random cards from enemy hand"),
    Form("keep", "keep|take <cards> from <pile>", "Puts them into your hand.", "keep 1 from seen cards"),
    Form("place", "place <cards> from <pile> [as <name:new-shields>]", "Puts shields into play, while there is room.", "place 1 from hand as guest"),
    Form("return-cards", "return <cards> from <pile> to <place:return-place>", "Puts them there.", "return all from seen cards to top of deck"),
    Form("shuffle-cards", "shuffle <cards> from <pile> into deck|decks", "Shuffles each into its own deck.", "shuffle all from hand into decks"),
    Form("shuffle", "shuffle <deck>", "Shuffles it.", "shuffle enemy ritual deck"),
    Form("attach-cards", "attach <cards> from <pile> to own jarl", "Puts Element cards on your Jarl. That is not playing them.", "attach 1 element from hand to own jarl"),
    Form("search", "search <deck> for <cards> and <place:found> [as <name:new-shields>]", "Looks through the whole deck, and shuffles it. A card that had to pass a test is shown.", "search ritual deck for 1 element and attach it"),
)

_DICE_ACTIONS = (
    Form("roll-one", "roll a die|dice", 'Later lines call the result "roll".', "roll a die", gives="roll"),
    Form("roll", "roll <count:dice-count> dice|die", 'Later lines call the sum "roll".', "roll 3 dice", gives="roll"),
    Form("reroll-rune", "re-roll the rune", "Rolls the rune die again.", "re-roll the rune", needs="rune"),
    Form("choose-rune", "choose the rune", "The player names this turn's rune. If the die is still to be rolled, it is not.", "choose the rune"),
    Form("set-the-rune", "set the rune to <rune>", "Makes it this turn's rune.", "set the rune to love"),
    Form("reroll-dice", "re-roll <dice>", "Rolls battle dice again.", "re-roll own dice showing 1", needs="dice"),
    Form("set-dice", "set <dice> to <amount>", "Turns battle dice to a face, from 1 to 6.", "set one own die to 6", needs="dice"),
    Form("drop-dice", "drop <dice>", "Takes battle dice away.", "drop enemy highest die", needs="dice"),
    Form("set-margin", "set margin to <amount>", "Changes the margin, before the hit.", "set margin to half margin", needs="battle"),
    Form("win-battle", "win the battle by <amount>", "Makes it your win, before the hit.", "win the battle by 5", needs="battle"),
)

_REPLACING = (
    Form("cancel", "cancel|prevent it", "It does not happen. A cancelled card is discarded.", "cancel it", needs="pending"),
    Form("prevent", "prevent <amount>", "Takes that much off it.", "prevent 3", needs="pending-amount"),
    Form("change-amount", "change amount to <amount>", "Gives it another amount.", "change amount to 2 times amount", needs="pending-amount"),
    Form("redirect", "redirect it to <target>", "It happens to that shield or Jarl instead.", "redirect it to this", needs="pending-subject"),
    Form("copy", "copy that card", "You carry out that ritual's effect as your own, before it does.", "copy that card", needs="pending-card"),
    Form("send-back", "return that card to hand", "It does not act, and its play is still spent.", "return that card to hand", needs="pending-card"),
)

_HEADINGS = (
    Form("in-turns", "in <count> turn|turns during <phase> [<then:inline>]", "Once, as that phase opens so many turns from now.", "in 3 turns during battle", needs="played"),
    Form("in-phase", "in <phase> [<then:inline>]", 'Once, when that phase next opens. "In resolution" waits for this turn\'s battle.', "in resolution", needs="played"),
    Form("each-turn", "each turn during <phase> [<then:inline>]", "Whenever that phase opens. An attachment acts on arrival instead, in its first turn.", "each turn during rituals"),
    Form("first-roll", "after the first roll [<then:inline>]", "When both sides have rolled their battle dice, before Luck.", "after the first roll", gives="first-roll"),
    Form("last-roll", "after the last roll [<then:inline>]", "After Luck, just before the totals are compared.", "after the last roll"),
    Form("turn-end", "at end of turn [<then:inline>]", "After trolls are paid for.", "at end of turn"),
    Form("when", "[<limit>] when|whenever <event> [if <condition>] [<then:inline>]", "Each time that it happens, while the card is in force.", "once a turn when this is damaged"),
    Form("next-time", "the next time [that] <event> [if <condition>] [<then:inline>]", "Only once. A ritual stays in force until then, unless Lasts says otherwise.", "the next time own jarl would be damaged"),
    Form("answer", "answer when <event> [if <condition>] [<then:inline>]", "The player may play this card from the hand at that moment, on top of any allowance.", "answer when enemy plays a ritual", needs="ritual"),
    Form("face-down", "face down until <event> [if <condition>] [<then:inline>]", "The card is played face down, and is revealed at that moment.", "face down until enemy shield is placed", needs="ritual"),
    Form("activate", "[<limit>] activate in <phase:acting-phase> [<then:inline>]", "The player may use it in that phase.", "once a turn activate in movement"),
    Form("activate-from-valhalla", "[<limit>] activate in <phase:acting-phase> from valhalla [<then:inline>]", "The player may use it in that phase, while the shield is in Valhalla.", "activate in movement from valhalla", needs="shield"),
)

_WOULD = "pending pending-subject subject"
_EVENTS = (
    Form("damaged", "<target> is damaged|hurt [<cause>]", "It has lost Defense to a hit. The amount is how much.", "this is damaged", gives="subject amount"),
    Form("would-be-damaged", "<target> would be damaged|hurt [<cause>]", "A hit is coming. The amount is from before DR.", "own jarl would be damaged in battle", gives=f"{_WOULD} amount pending-amount"),
    Form("would-fall", "<side> jarl would fall", "A hit is coming that would leave the Jarl at 0.", "own jarl would fall", gives=f"{_WOULD} amount pending-amount"),
    Form("healed", "<target> is healed [<cause>]", "It has gained Defense. The amount is how much.", "own shield is healed", gives="subject amount"),
    Form("would-be-healed", "<target> would be healed [<cause>]", "A heal is coming.", "anything would be healed", gives=f"{_WOULD} amount pending-amount"),
    Form("destroyed", "<target:shields> is destroyed [<cause>]", "It has gone to Valhalla.", "this is destroyed", gives="subject"),
    Form("would-be-destroyed", "<target:shields> would be destroyed [<cause>]", "It is about to go to Valhalla.", "host would be destroyed", gives=_WOULD),
    Form("returned", "<target:shields> returns to hand [<cause>]", "It has gone back to its owner's hand.", "this returns to hand", gives="subject"),
    Form("would-return", "<target:shields> would return to hand [<cause>]", "It is about to go back to its owner's hand.", "this would return to hand", gives=_WOULD),
    Form("placed", "<target:shields> is placed", "It has come into play in any way, after setup.", "enemy shield is placed", gives="subject"),
    Form("moved", "<target:shields> moves", "It has moved or been swapped. Closing up is no move.", "this moves", gives="subject"),
    Form("picked", "<target:shields> is picked [<cause>]", "A card's player has picked it, and the card has not yet acted.", "own shield is picked by enemy cards", gives=_WOULD),
    Form("plays", "<who> play|plays <filter>", "The card has been shown, and has not yet acted.", "enemy plays a ritual", gives="pending pending-card"),
    Form("draws", "<who> draw|draws a <kind:back-kind>", "One card has been drawn.", "you draw a card"),
    Form("would-draw", "<who> would draw a <kind:back-kind>", "One card is about to be drawn.", "you would draw a card", gives="pending amount pending-amount"),
    Form("discards", "<who> discard|discards a <kind:back-kind>", "One card has been discarded from the hand.", "you discard a card"),
    Form("wins", "<who> win|wins a battle", "The hit is still to come. The amount is the margin.", "you win a battle", gives="amount battle"),
    Form("loses", "<who> lose|loses a battle", "The hit is still to come. The amount is the margin.", "you lose a battle", gives="amount battle"),
    Form("tie", "the battle is tied", "The totals were equal.", "the battle is tied", gives="battle"),
    Form("rolls", "<who> roll|rolls a <face>", "A battle die has been rolled or re-rolled. The amount is its face.", "you roll a 6", gives="amount"),
    Form("rune-rolled", "the rune is rolled", "The rune die has been rolled, and cards may still change the rune.", "the rune is rolled"),
    Form("rune-settled", "the rune is <rune>", "It is settled that this is the turn's rune.", "the rune is strength"),
)

_TESTS = (
    Form("extreme", "<number:shield-number> is <extreme>", "Among the shields that pass the tests before it, with any that tie.", "attack is highest", needs="board"),
    Form("number-test", "<number:shield-number> <comparison> <limit:term>", "Compares a number. Defense is what is left.", "attack at most 7"),
    Form("element-test", "element <is> <value:element>", "Either Base Element will do.", "element is flame"),
    Form("sub-element-test", "sub-element <is> <value:element>", "Any of its icons will do.", "sub-element is moss"),
    Form("no-enhancement", "enhancement <is> none", "It has no enhancement.", "enhancement is none"),
    Form("enhancement-test", "enhancement <is> <value:enhancement>", "Its enhancement.", "enhancement is raven"),
    Form("bears-the-rune", "rune <is> rolled", "It bears this turn's rune, which may be Luck.", "rune is rolled", needs="rune board"),
    Form("rune-test", "rune <is> <value:rune>", "The rune that it bears.", "rune is love"),
    Form("this-symbol", "symbol <is> this symbol", "It has the symbol of this card.", "symbol is this symbol", needs="symbol"),
    Form("symbol-test", "symbol <is> <value:symbol>", "Its symbol.", "symbol is horn"),
    Form("attack-gem-test", "attack gem <is> <value:gem>", "Its attack gem.", "attack gem is gem1"),
    Form("defense-gem-test", "defense gem <is> <value:gem>", "Its defense gem.", "defense gem is not gem1"),
    Form("tag-test", "tagged <value:tag>", "It has one of the pack's tags.", "tagged berserker"),
    Form("keyword-test", "has <value:keyword>", "It has one of the pack's keywords.", "has regenerate"),
    Form("named-test", "named", "It has the name, element or rune that was named.", "named", needs="named"),
    Form("sharing", "sharing <trait> with <one>", "It has that in common with another shield.", "sharing element with victim"),
    Form("state-test", "<state>", "Whether it is damaged, carries an attachment or is a token.", "damaged", needs="board"),
    Form("relation", "<relation> <one>", "Where it stands.", "adjacent to this", needs="board"),
    Form("counter-test", "<counter> counters <comparison> <limit:term>", "Compares the counters on it.", "rage counters at least 2", needs="board"),
    Form("not-test", "not <test>", "The opposite.", "not tagged berserker"),
)

_TERMS = (
    Form("per", "<each:number> per <shields>", "That much for each of them.", "2 per own shield"),
    Form("multiple", "<each:number> times <term>", "A multiple.", "2 times roll"),
    Form("half", "half [of] <term> [<rounding>]", "A half rounds up, unless it says otherwise.", "half margin rounded down"),
    Form("combined", "<how:combiner> <left:amount> and <right:term>", "Of two amounts. A difference is never below 0.", "lesser of amount and 3"),
    Form("rolled", "roll", "The sum of the card's own dice.", "roll", needs="roll"),
    Form("margin", "margin", "The margin of the last battle.", "margin"),
    Form("turn", "turn number", "It counts from 1.", "turn number"),
    Form("cause-amount", "amount", "How much the heading's event is for.", "amount", needs="amount"),
    Form("keyword-number", "{n}", "In a keyword: the number that its bearer gives.", "{n}", needs="keyword"),
    Form("count-different", "number of different <trait:traits> among <shields>", "How many different ones they have.", "number of different runes among own shields"),
    Form("count-cards", "number of <kind> [where <tests:alternatives/and>] in <pile>", "Counts cards. Of hidden ones, only the backs can be counted.", "number of shields in hand"),
    Form("count-shields", "number of <shields>", "Counts them.", "number of own shields"),
    Form("of-shields", "<number:shield-number> of <shields>", "Summed over them. A named shield that has left gives its last.", "attack of victim"),
    Form("of-cards", "<number:shield-number> of seen cards", "Summed over those that were revealed.", "attack of seen cards", needs="seen"),
    Form("counters-on", "<counter> counters on <holder>", "Summed over them.", "rage counters on this"),
    Form("of-side", "<side> <measure>", "One of a side's numbers. Losses are its shields destroyed this turn.", "enemy hand size"),
)

_FACTS = (
    Form("result", "you <result>", "Of the last battle, which is last turn's until this turn's is decided.", "you won"),
    Form("did", "you|they do|did", 'The last "may" was taken up.', "you do", needs="may"),
    Form("chose", "chose <way>", "That way was picked.", "chose mend", needs="offer"),
    Form("prediction", "prediction is <outcome>", "After the battle.", "prediction is right", needs="prediction"),
    Form("phase-is", "phase <is> <phase>", "The present phase.", "phase is not draw"),
    Form("rune-is", "the rune <is> <rune>", "This turn's rune.", "the rune is love"),
    Form("none", "no <shields>", "There is no such shield.", "no enemy shield where damaged"),
    Form("exists", "<shields>", "There is such a shield in play.", "own shield where element is flame"),
    Form("compare", "<left:amount> <comparison> <right:amount>", "Compares two amounts.", "own filled slots less than 9"),
    Form("not", "not <fact>", "The opposite.", "not you won"),
)
# fmt: on


def _one(form_id: str, pattern: str, help_text: str, example: str, noun: str = "") -> Category:
    """A category with a single form."""
    return Category(noun, (Form(form_id, pattern, help_text, example),))


def _numbered(*words: str) -> dict[str, int]:
    return {word: number for number, word in enumerate(words)}


def _new_name(declares: str, example: str) -> Category:
    error = f'Give the pick a name of your own here, as in "{example}".'
    return Category("a name", source="new-name", declares=declares, error=error)


def _number(least: int, most: int) -> Category:
    error = "Expected a whole number here, such as 3, or one of the card's, in {braces}."
    return Category("a number", numbers=(least, most), error=error)


_BOUNDS = {
    "at most": sel.LESS | sel.EQUAL,
    "at least": sel.MORE | sel.EQUAL,
    "less than": sel.LESS,
    "more than": sel.MORE,
}
_SIDES = {"own shield": sel.OWN, "enemy shield": sel.ENEMY, "any shield": sel.ANY}
_BACK_KINDS = {
    "card": only(SHIELD) | sel.RITUAL_DECK_KINDS,
    "shield": only(SHIELD),
    "ritual deck card": sel.RITUAL_DECK_KINDS,
}
_KINDS = _BACK_KINDS | {
    "ritual": only(RITUAL) | only(TROLL),
    "troll": only(TROLL),
    "element": only(ELEMENT),
    "element card": only(ELEMENT),
}
_TRAITS = {
    "element": predicates.BASE_ELEMENT,
    "sub-element": predicates.SUB_ELEMENT,
    "enhancement": predicates.ENHANCEMENT,
    "rune": predicates.RUNE,
    "symbol": predicates.SYMBOL,
    "attack gem": predicates.ATTACK_GEM,
    "defense gem": predicates.DEFENSE_GEM,
    "tag": predicates.TAG,
    "name": predicates.CARD_NAME,
}
_PLAYERS = {"you": patterns.YOU, "enemy": patterns.THE_ENEMY}
_FOUND = {"keep": HAND, "place": BATTLEFIELD, "attach": ON_JARL, "discard": DISCARD}

# fmt: off
GRAMMAR: Mapping[str, Category] = {
    # Lines
    "line": _one("line", "<actions:action/then>", 'One action, or several with "then" between them.', "draw 1 then discard 1 from hand"),
    "body": Category(includes=("line", "block")),
    # It matches at the end of a line, after a colon. The lines up to "end" are its actions.
    "block": Category(),
    "inline": _one("inline", ": [<line>]", "A heading's first actions may follow it after a colon.", ": draw 1"),
    "trigger-line": Category(includes=("heading", "line")),
    "action": Category("a verb", (*_CONTROL, *_CHOICES, *_SHIELD_ACTIONS, *_LASTING, *_CARD_ACTIONS, *_DICE_ACTIONS, *_REPLACING)),
    "heading": Category("a moment, which a trigger starts with", _HEADINGS),
    "event": Category("something that can happen", _EVENTS, hints=tuple(form.example for form in _EVENTS)),
    "duration": Category("a length of time", (
        Form("this-turn", "this turn", "Until this turn ends.", "this turn"),
        Form("through-next-turn", "through next turn", "Until next turn ends.", "through next turn"),
        Form("next-turn", "next turn", "Next turn, and not before it begins. Only for what a side has.", "next turn"),
        Form("for-good", "for good", "Until the game ends, or the shield leaves.", "for good"),
        Form("for-turns", "for <count> turn|turns", "This turn is the first of them.", "for 3 turns"),
        Form("for-phases", "for <count> <phase> phase|phases", "Until that many such phases have opened and ended.", "for 2 movement phases"),
    ), hints=("this turn", "through next turn", "for 3 turns", "for 2 movement phases", "for good")),

    # Shields and Jarls
    "shields": _one("shields", "[every] <group> [where <tests:alternatives/and>]", "All of a group that pass the tests. No group includes a troll.", "own shield where row is 1 and damaged", "a group of shields"),
    "group": Category("a group of shields", (
        Form("qualifying", "qualifying shield|shields", "In a Jarl's ability: your shields that have enough Elements for it.", "qualifying shield", needs="jarl"),
    ), includes=("one", "battlefield")),
    "battlefield": Category("a group of shields", words=_SIDES, synonyms={f"{words}s": side for words, side in _SIDES.items()} | {"every shield": sel.ANY}),
    "one": Category("a shield that was chosen earlier", (
        Form("host", "host", "The shield that the card is attached to.", "host", needs="host"),
        Form("this", "this", "The shield or troll whose line this is.", "this", needs="piece"),
        Form("it", "it", "The shield or Jarl that the heading's event happens to.", "it", needs="subject"),
        Form("marked", "marked shield|shields", "Those that this card last marked.", "marked shield"),
    ), includes=("named-shields",)),
    "target": Category("a group of shields", (
        Form("jarl", "<side> jarl", "A Jarl.", "enemy jarl"),
        Form("both-jarls", "any|every jarl", "Both Jarls.", "any jarl"),
        Form("anything", "anything|everything", "Every shield, and both Jarls.", "anything"),
    ), includes=("shields",)),
    # As a holder of counters, a bare "this" is the card itself, of whatever kind.
    "holder": Category("something that holds counters", includes=("target",)),
    "alternatives": _one("alternatives", "<tests:test/or>", 'Among tests, "or" binds before "and".', "element is flame or element is snow"),
    "test": Category("its test", _TESTS, error='A shield has no "{word}".{hint}\nYou can test: {choices}.'),

    # Amounts and conditions
    "amount": Category("an amount", (
        Form("amount", "<first:term> [<rest:operation/>]", "Arithmetic is done from left to right.", "own hand size plus 1"),
    ), hints=("3", "2 per own shield", "roll", "margin", "amount", "number of own shields", "attack of a name", "own hand size", "half roll", "2 times roll", "turn number", "rage counters on this")),
    "operation": _one("operation", "<operator> <term>", "A division rounds up.", "minus 1"),
    "term": Category("an amount", _TERMS, includes=("named-number", "number"), hints=("3", "roll", "attack of a name")),
    "condition": Category("a condition", (
        Form("condition", "<clauses:clause/or>", 'Among conditions, "and" binds before "or".', "you won or you tied"),
    ), hints=tuple(form.example for form in _FACTS)),
    "clause": _one("clause", "<facts:fact/and>", "All must be true.", "you won and margin at least 5"),
    "fact": Category("a condition", _FACTS, hints=tuple(form.example for form in _FACTS)),

    # Cards and dice
    "cards": Category("a number of cards", (
        Form("all-cards", "all [<kind>] [where <tests:alternatives/and>]", "All that pass.", "all shields"),
        Form("some-cards", "[<up-to>] <amount> [<random>] [<kind>] [where <tests:alternatives/and>]", "That many, which the player picks unless they are random.", "1 shield where attack at most 6"),
    ), hints=("2", "up to 2", "all", "2 random cards", "1 shield where attack at most 6")),
    "filter": _one("filter", "a|an <kind> [where <tests:alternatives/and>]", "A card of that kind that passes the tests.", "a ritual"),
    "pile": Category("a pile", (
        Form("seen-cards", "seen cards", "Those that were last looked at or revealed from a deck.", "seen cards", needs="seen"),
        Form("pile", "[<side>] <place:pile-name>", "With no side, that of whoever carries out the line.", "enemy hand"),
    ), hints=("hand", "valhalla", "seen cards", "enemy hand", "enemy valhalla")),
    "deck": _one("deck", "[<side>] <back>", "With no side, that of whoever carries out the line.", "enemy ritual deck", "a deck"),
    "dice": Category("some battle dice", (
        Form("one-die", "one <side> die", "The player picks which.", "one own die"),
        Form("extreme-die", "<side> <which:die-extreme> die", "Only one, even if several tie.", "enemy highest die"),
        Form("every-die", "<side> dice [showing <face:term>]", "All of them, or all with that face.", "own dice showing 1"),
    ), hints=("own dice", "own dice showing 1", "enemy highest die", "one own die")),
    "cause": Category("a cause", (
        Form("in-battle", "in battle", "By the battle's hit.", "in battle"),
        Form("by-cards", "by <side:card-side> card|cards", "By a line of that side's cards.", "by enemy cards"),
        Form("by-player", "by <player>", "By anything that the player does.", "by enemy"),
    )),
    "face": Category("a die", words={"die": NONE}, numbers=(1, 6)),

    # Numbers and names
    "number": _number(0, MAX_NUMBER),
    "count": _number(1, MAX_NUMBER),
    "row": _number(1, 3),
    "shield-count": _number(1, SPOTS),
    "dice-count": _number(1, 20),
    "new-shields": _new_name("named-shields", "choose victim from"),
    "new-number": _new_name("named-number", "remember roll as first"),
    "new-way": Category("a way", source="new-name", declares="way", error='Give each way a word of its own, as in "offer mend or study".'),
    "named-shields": Category("a shield that was chosen earlier", source="names"),
    "named-number": Category("an amount", source="names"),
    "way": Category("one of the ways on offer", source="names"),
    "counter": Category("a counter", source="counter", error='Name the counters here with one word, as in "rage counters".'),
    "element": Category("an element", source="pack"),
    "enhancement": Category("an enhancement", source="pack"),
    "rune": Category("a rune", source="pack"),
    "symbol": Category("a symbol", source="pack"),
    "gem": Category("a gem", source="pack"),
    "tag": Category("one of the pack's tags", source="pack"),
    "keyword": Category("one of the pack's keywords", source="pack"),
    "token": Category("one of the pack's tokens", source="pack"),

    # Fixed words
    "side": Category("a side", words=_numbered("own", "enemy")),
    "card-side": Category("a side", words={"own": patterns.YOU, "enemy": patterns.THE_ENEMY, "any": patterns.EITHER}, synonyms={"a": patterns.EITHER}),
    "player": Category("a player", words=_PLAYERS, synonyms={"the enemy": patterns.THE_ENEMY}),
    "who": Category("a player", words={"anyone": patterns.EITHER}, includes=("player",)),
    "phase": Category("a phase", words=_numbered(*PHASES)),
    "acting-phase": Category("a phase in which abilities are used", words={"movement": MOVEMENT, "rituals": RITUALS}),
    "limit": Category("a limit", words={"once a turn": ONCE_A_TURN, "once a game": ONCE_A_GAME}),
    "up-to": Category(words={"up to": 1}),
    "random": Category(words={"random": 1}),
    "unresisted": Category(words={"ignoring dr": ch.IGNORES_DR}),
    "rounding": Category(words={"rounded down": amounts.OVER_ROUNDED_DOWN, "rounded up": amounts.OVER}),
    "operator": Category(words={"plus": amounts.PLUS, "minus": amounts.MINUS, "times": amounts.TIMES, "divided by": amounts.OVER}),
    "combiner": Category(words={"difference between": amounts.DIFFERENCE, "lesser of": amounts.LESSER, "greater of": amounts.GREATER}),
    "is": Category("a comparison", words={"is": 1, "is not": 0}),
    "comparison": Category("a comparison", words={"is": sel.EQUAL, "is not": sel.LESS | sel.MORE, **_BOUNDS}, synonyms={f"is {words}": bound for words, bound in _BOUNDS.items()}),
    "extreme": Category("a number", words={"highest": sel.MORE, "lowest": sel.LESS}),
    "die-extreme": Category("a die", words={"highest": dice.HIGHEST_DIE, "lowest": dice.LOWEST_DIE}),
    "shield-number": Category("a shield's number", words=_numbered("attack", "base attack", "defense", "damage", "row", "column")),
    "state": Category("a state", words={"damaged": predicates.DAMAGED, "undamaged": predicates.DAMAGED, "attached": predicates.ATTACHED, "unattached": predicates.ATTACHED, "token": predicates.A_TOKEN}),
    "relation": Category("a relation", words=_numbered("adjacent to", "facing", "other than", "behind", "in front of")),
    "trait": Category("a trait", words=_TRAITS),
    "traits": Category("a trait", words={f"{word}s": trait for word, trait in _TRAITS.items()}),
    "nameable": Category("something to name", words={word: _TRAITS[word] for word in ("element", "rune")}),
    "measure": Category("something that a side has", words=_numbered("jarl defense", "hand size", "valhalla size", "filled slots", "element cards", "dice sum", "total", "losses", "rituals played", "different elements", "different faces", "shield deck size", "ritual deck size", "discard size", "dice count")),
    "result": Category("a result", words={"won": conditions.WON, "lost": conditions.LOST, "tied": conditions.TIED}),
    "outcome": Category("a result", words={"right": 1, "wrong": 0}),
    "direction": Category(words={"raise": 1, "lower": -1}),
    "scaling": Category(words={"double": fx.DOUBLE_ATTACK, "halve": fx.HALVE_ATTACK}),
    "main-stat": Category("a shield's number", words={"attack": 0, "defense": fx.DOUBLE_DEFENSE - fx.DOUBLE_ATTACK}),
    "stat": Category("something that can change", words={"attack": fx.ADD_ATTACK, "defense": fx.ADD_DEFENSE, "dr": fx.DR}),
    "side-stat": Category("something of a side's that can change", words={"total": fx.TOTAL, "dice count": fx.EXTRA_DICE, "ritual plays": fx.RITUAL_PLAYS, "element plays": fx.ELEMENT_PLAYS}),
    "doubled": Category("something of a side's that can be doubled", words={"dice sum": fx.DOUBLE_DICE, "total": fx.DOUBLE_TOTAL}),
    "settable": Category("something that can be set", words={"attack": fx.SET_ATTACK, "defense": fx.SET_DEFENSE, "damage cap": fx.CAP}),
    "element-slot": Category("something that can be set", words={"element": fx.SET_ELEMENT, "second element": fx.SECOND_ELEMENT}),
    "reach": Category("how far it moves", words={"one step": ONE_STEP, "anywhere": ANYWHERE}),
    "grant": Category("a kind of move", words={"move one step": ONE_STEP, "move anywhere": ANYWHERE, "swap with a neighbour": SWAP_ADJACENT}, synonyms={"swap with a neighbor": SWAP_ADJACENT}),
    "shield-ban": Category("something that a shield can be forbidden", words={"be picked by enemy cards": fx.UNPICKABLE, "be the battle target": fx.UNTARGETABLE, "pass on battle damage": fx.NO_OVERFLOW}),
    "side-ban": Category("something that a player can be forbidden", words={"play rituals": fx.NO_RITUALS, "play elements": fx.NO_ELEMENTS, "place shields": fx.NO_PLACING}),
    "back": Category("a deck", words={"shield deck": SHIELD_DECK, "ritual deck": RITUAL_DECK}),
    "kind": Category("a kind of card", words=_KINDS, synonyms={f"{word}s": kinds for word, kinds in _KINDS.items()}),
    "back-kind": Category("a kind of card that its back shows", words=_BACK_KINDS),
    "pile-name": Category("a pile", words={"hand": HAND, "valhalla": DISCARD}),
    "return-place": Category("a place that cards return to", words={"hand": HAND, "top of deck": TOP, "bottom of deck": BOTTOM}),
    "arrival": Category("a place that a shield comes back to", words={"play": BATTLEFIELD, "hand": HAND}),
    "found": Category("what to do with it", words={f"{verb} it": place for verb, place in _FOUND.items()} | {"put it on top": TOP}, synonyms={f"{verb} them": place for verb, place in _FOUND.items()} | {"put them on top": TOP}),
}

# Words that cannot be a name of the designer's own, because they begin other phrases.
RESERVED = frozenset((
    *("all", "any", "attack", "base", "chose", "column", "damage", "defense", "enemy", "every", "from", "host"),
    *("margin", "no", "number", "own", "prediction", "qualifying", "roll", "row", "up", "you"),
))

# Likely guesses at the language. Where a line that cannot be parsed has the pattern, the message is its error.
GUESSES = {
    r"from (ritual )?discard\b": "Nothing comes back from the Ritual Discard (§9).",
    r"^(either|or)\b": 'Write a line such as "offer mend or study", then "if chose mend:" lines.',
    r"\bper (own|enemy) (?!shields?\b)": 'Only shields are counted with "per". Write "times" here.',
    r"^end\b": 'There is nothing to end here. "End" closes the lines under one that ends in a colon.',
}
# fmt: on

FORMS = {form.id: form for category in GRAMMAR.values() for form in category.forms}
