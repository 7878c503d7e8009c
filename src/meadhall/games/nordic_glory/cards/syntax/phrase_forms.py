"""The part of the grammar's table that has the tests, amounts and conditions."""

from meadhall.games.nordic_glory.cards.syntax.forms import Form

TESTS = (
    Form(
        "extreme",
        "<number:shield-number> is <extreme:superlative>",
        "Among the shields that pass the tests before it, with any that tie.",
        "attack is highest",
        needs="board",
    ),
    Form(
        "number-test",
        "<number:shield-number> <comparison> <limit:term>",
        "Compares a number. Defense is what is left.",
        "attack at most 7",
    ),
    Form(
        "element-test",
        "element <is> <value:element>",
        "Either Base Element will do.",
        "element is flame",
    ),
    Form(
        "sub-element-test",
        "sub-element <is> <value:element>",
        "Any of its icons will do.",
        "sub-element is moss",
    ),
    Form(
        "no-enhancement", "enhancement <is> none", "It has no enhancement.", "enhancement is none"
    ),
    Form(
        "enhancement-test",
        "enhancement <is> <value:enhancement>",
        "Its enhancement.",
        "enhancement is raven",
    ),
    Form(
        "bears-the-rune",
        "rune <is> rolled",
        "It bears this turn's rune, which may be Luck.",
        "rune is rolled",
        needs="rune board",
    ),
    Form("rune-test", "rune <is> <value:rune>", "The rune that it bears.", "rune is love"),
    Form(
        "this-symbol",
        "symbol <is> this symbol",
        "It has the symbol of this card.",
        "symbol is this symbol",
        needs="symbol",
    ),
    Form("symbol-test", "symbol <is> <value:symbol>", "Its symbol.", "symbol is horn"),
    Form("attack-gem-test", "attack gem <is> <value:gem>", "Its attack gem.", "attack gem is gem1"),
    Form(
        "defense-gem-test",
        "defense gem <is> <value:gem>",
        "Its defense gem.",
        "defense gem is not gem1",
    ),
    Form("tag-test", "tagged <value:tag>", "It has one of the pack's tags.", "tagged berserker"),
    Form(
        "keyword-test",
        "has <value:keyword>",
        "It has one of the pack's keywords.",
        "has regenerate",
    ),
    Form(
        "named-test",
        "named",
        "It has the name, element or rune that was named.",
        "named",
        needs="named",
    ),
    Form(
        "sharing",
        "sharing <trait> with <one>",
        "It has that in common with another shield.",
        "sharing element with victim",
    ),
    Form(
        "state-test",
        "<state>",
        "Whether it is damaged, carries an attachment or is a token.",
        "damaged",
        needs="board",
    ),
    Form(
        "relation",
        "<relation:bearing> <one>",
        "Where it stands.",
        "adjacent to this",
        needs="board",
    ),
    Form(
        "counter-test",
        "<counter> counters <comparison> <limit:term>",
        "Compares the counters on it.",
        "rage counters at least 2",
        needs="board",
    ),
    Form("not-test", "not <test>", "The opposite.", "not tagged berserker"),
)

TERMS = (
    Form("per", "<each:number> per <shields>", "That much for each of them.", "2 per own shield"),
    Form("multiple", "<each:number> times <term>", "A multiple.", "2 times roll"),
    Form(
        "half",
        "half [of] <term> [<rounding>]",
        "A half rounds up, unless it says otherwise.",
        "half margin rounded down",
    ),
    Form(
        "combined",
        "<how:combiner> <left:amount> and <right:term>",
        "Of two amounts. A difference is never below 0.",
        "lesser of amount and 3",
    ),
    Form("rolled", "roll", "The sum of the card's own dice.", "roll", needs="roll"),
    Form("margin", "margin", "The margin of the last battle.", "margin"),
    Form("turn", "turn number", "It counts from 1.", "turn number"),
    Form(
        "cause-amount", "amount", "How much the heading's event is for.", "amount", needs="amount"
    ),
    Form(
        "keyword-number",
        "{n}",
        "In a keyword: the number that its bearer gives.",
        "{n}",
        needs="keyword",
    ),
    Form(
        "count-different",
        "number of different <trait:traits> among <shields>",
        "How many different ones they have.",
        "number of different runes among own shields",
    ),
    Form(
        "count-cards",
        "number of <kind> [where <tests:alternatives/and>] in <pile>",
        "Counts cards. Of hidden ones, only the backs can be counted.",
        "number of shields in hand",
    ),
    Form("count-shields", "number of <shields>", "Counts them.", "number of own shields"),
    Form(
        "of-shields",
        "<number:shield-number> of <shields>",
        "Summed over them. A named shield that has left gives its last.",
        "attack of victim",
    ),
    Form(
        "of-cards",
        "<number:shield-number> of seen cards",
        "Summed over those that were revealed.",
        "attack of seen cards",
        needs="seen",
    ),
    Form(
        "counters-on",
        "<counter> counters on <holder>",
        "Summed over them.",
        "rage counters on this",
    ),
    Form(
        "of-side",
        "<side> <measure>",
        "One of a side's numbers. Losses are its shields destroyed this turn, and "
        '"rituals played" counts the whole game. "Rituals this turn" and "elements this turn" '
        "count plays too. A card counts from the moment that it is played.",
        "enemy hand size",
    ),
)

FACTS = (
    Form(
        "result",
        "you <result:battle-result>",
        "Of the last battle, which is last turn's until this turn's is decided.",
        "you won",
    ),
    Form("did", "you|they do|did", 'The last "may" was taken up.', "you do", needs="may"),
    Form("chose", "chose <way>", "That way was picked.", "chose mend", needs="offer"),
    Form(
        "prediction",
        "prediction is <outcome>",
        "After the battle.",
        "prediction is right",
        needs="prediction",
    ),
    Form("phase-is", "phase <is> <phase>", "The present phase.", "phase is not draw"),
    Form("rune-is", "the rune <is> <rune>", "This turn's rune.", "the rune is love"),
    Form("none", "no <shields>", "There is no such shield.", "no enemy shield where damaged"),
    Form(
        "exists",
        "<shields>",
        "There is such a shield in play.",
        "own shield where element is flame",
    ),
    Form(
        "compare",
        "<left:amount> <comparison> <right:amount>",
        "Compares two amounts.",
        "own filled slots less than 9",
    ),
    Form("not", "not <fact>", "The opposite.", "not you won"),
)
