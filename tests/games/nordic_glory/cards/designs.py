"""Rituals unlike any in the pack, as a designer would type them into the Rituals sheet."""

DESIGNS = {
    "huginns-report": {
        "Name": "Huginns Report",
        "Text": "The enemy shows their hand. Deal their Jarl half as much damage as it has cards.",
        "Play": "reveal enemy hand\ndamage enemy jarl by half enemy hand size",
    },
    "salt-the-hearth": {
        "Name": "Salt the Hearth",
        "Text": "From turn {turn}: discard an Element from the enemy Jarl, and all attachments"
        " from enemy shields.",
        "Numbers": "turn = 2",
        "Play": "require turn number at least {turn}\nburn 1 element from enemy jarl\n"
        "strip enemy shields where attached",
    },
    "crossroads": {
        "Name": "Crossroads",
        "Text": "Choose one. Slay: deal {harm} damage to the strongest enemy in Row 1. Kindle: your"
        " Flame and Snow shields have +{attack} attack this turn.",
        "Numbers": "harm = 6, attack = 2",
        "Play": "offer slay or kindle\n"
        "if chose slay: choose giant from enemy shield where row is 1 and attack is highest\n"
        "damage giant by {harm}\n"
        "if chose kindle: raise attack of own shield where element is flame or element is snow"
        " by {attack}",
    },
    "rune-echo": {
        "Name": "Rune Echo",
        "Text": "Add {bonus} to your total, and {bonus} more per shield with the rolled rune.",
        "Numbers": "bonus = 3",
        "Play": "raise own total by {bonus}",
        "Standing": "raise own total by {bonus} per own shield where rune is rolled",
    },
    "widows-curse": {
        "Name": "Widows Curse",
        "Text": "As each turn ends, deal the enemy Jarl {harm} damage per shield you lost in it.",
        "Numbers": "harm = 4",
        "Trigger": "at end of turn\ndamage enemy jarl by {harm} times own losses",
        "Lasts": "for good",
    },
}
