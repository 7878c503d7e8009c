"""The rules of Jack O' the Green on one page."""

from meadhall.games.jack.pack.load import Pack
from meadhall.packs.components import Aid, Section, starred
from meadhall.packs.faces import Icon, Paragraph

_LINE = [
    Paragraph(
        "Both sides stand in one row, which closes up when a card leaves. Sit side by side, or lay"
        " out the Left and Right markers: those words mean the same to both of you."
    ),
    Paragraph(
        "Place only your own characters, at either end unless the card says otherwise. The"
        " enemy's are good only for discarding."
    ),
    Paragraph(
        "Distance is counted in places, and nobody in between blocks. Items and spells take no"
        " place. They go on your own characters, and are discarded when their bearer leaves."
        " A spell waits there until it is used, in attack or defence, and is then discarded."
    ),
]
_ATTACK = [
    Paragraph(
        "Name the attacker, the target, and the weapons and boosts that you use. Each weapon must"
        " reach the target; with none, the character must. Your attack must at least equal the"
        " target's standing defence: its own, plus its armour.",
        "1. Declare.",
    ),
    Paragraph(
        "Spend the character's actions, or a weapon's if it names its own. Make every sacrifice,"
        " which is a discard from your hand. Discard the spells that you use.",
        "2. Pay.",
    ),
    Paragraph(
        "The defender may cast any spells. The attack is off if either character has gone, or the"
        " attacker is stone or has changed sides. Nothing is refunded.",
        "3. React.",
    ),
    Paragraph(
        "The defender may pay for guards that cover that side and distance, if together they save"
        " the target and none is spare. If attached spells alone can save it, it must be saved.",
        "4. Defend.",
    ),
    Paragraph(
        "A higher attack kills. A tie harms nobody, and the attacker is never hurt.", "5. Compare."
    ),
]
_SPECIAL = [
    Paragraph(
        "For its usual actions, the character strikes both neighbours. Split its rank between"
        " them, at least 1 each. Each weapon or boost joins one strike.",
        "Double attack.",
        Icon("attack"),
    ),
    Paragraph("With any item or spell, it also reaches distance 1.", "Archer.", Icon("bow")),
    Paragraph(
        "A character of stone, or of a cursed player, defends with its bare rank.",
        "Defenceless.",
        Icon("stone"),
    ),
    Paragraph(
        "Put your tokens on it, and take one off as each of your turns ends. With none left, it"
        " goes back to its side.",
        "Turned enemy.",
        Icon("mask"),
    ),
    Paragraph("Mark it with the token. Killing it scores nothing.", "Wraith.", Icon("wraith")),
    Paragraph("Shuffle the whole discard pile into the draw pile.", "Merge.", Icon("card")),
]


def action_list(pack: Pack) -> list[Paragraph]:
    """What a player may do in a turn."""
    return [
        Paragraph("Place a character or an item.", "1 action."),
        Paragraph("Discard a card, then draw one.", "1 action."),
        Paragraph("Draw two cards, then discard any two.", "2 actions."),
        Paragraph("Attack, or use an ability.", "As on the card."),
        Paragraph("Cast a spell, in your turn or when attacked.", "Free."),
        Paragraph(f"Draw until you hold {pack.heading.numbers.hand.value}.", "At the end."),
    ]


def player_aid(pack: Pack) -> Aid:
    numbers = {name: starred(n.value, n.stand_in) for name, n in pack.heading.numbers}
    setup = Paragraph(
        "Each player takes an action card. Shuffle all the other cards into one draw pile, and"
        f" deal {numbers['hand']} each. Jack begins. Only hands and the draw pile are secret."
    )
    turn = Paragraph(f"You have {numbers['actions']} actions, and any that you leave are lost.")
    ending = [
        Paragraph(
            "A kill scores the victim's rank, without bonuses. The card and the points go to the"
            " opponent of the side that is printed on it, whoever struck."
        ),
        Paragraph(
            "When the draw pile is first empty after a turn's last draw, play"
            f" {numbers['closing_turns']} more turns in all, even if it is refilled. A game also"
            f" stops after turn {numbers['turn_limit']}. The higher score wins."
        ),
    ]
    sections = [
        Section("Setting up", [setup]),
        Section("Your turn", [turn, *action_list(pack)]),
        Section("The battle line", _LINE),
        Section("Scoring and the end", ending),
        Section("An attack", _ATTACK),
        Section("Words on the cards", _SPECIAL),
    ]
    stand_in = "* A stand-in for what the rulebook does not give."
    return Aid("Player aid", sections, stand_in=stand_in * bool(pack.heading.numbers.stand_ins()))
