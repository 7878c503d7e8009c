"""Writes the lines of the log.

Each function logs the event that it is named for. Nothing is built unless the state keeps a
journal.
"""

from collections.abc import Mapping
from typing import Final

from meadhall.games.midgard.model import events
from meadhall.games.midgard.model.cards import Card, Location
from meadhall.games.midgard.model.constants import (
    BEGGING,
    COIN,
    DESTINED,
    FIGHT,
    FIRST_SHORE,
    FOOD,
    GOODS,
    MERCHANT,
    NONE,
    OWN_SHIP,
    PHASES,
    POSTS,
    PUBLIC_SHIP,
    SAGE,
    SEAT_NAMES,
    SEAWORTHY,
    WARRIORS,
    Goods,
    only,
)
from meadhall.games.midgard.model.state import Fight, MidgardState
from meadhall.games.midgard.text.labels import amount, amounts, named, post_name
from meadhall.kernel.bitsets import members
from meadhall.kernel.events import NOTE
from meadhall.kernel.phrases import counted, listed

# Why cargo is lost. Saved games hold these numbers.
SLAIN: Final = 0
AT_SEA: Final = 1
STARVED: Final = 2
BANNED: Final = 3
_CAUSES: Final = ["fight", "journey", "hunger", "ban"]
_LOSSES: Final = ["in the fight", "on the Journey", "to hunger", "that cannot face this Monster"]


def _say(state: MidgardState, kind: str, seat: int, text: str, data: Mapping[str, object]) -> None:
    """Log a public line that begins with the seat's name."""
    state.tell(kind, f"{SEAT_NAMES[seat]} {text}.", seat, data)


def _leader(state: MidgardState, seat: int) -> str:
    return state.config.cards.leaders[state.players[seat].leader].name


def _including(extras: list[str]) -> str:
    return f" ({', '.join(extras)})" if extras else ""


def acted(state: MidgardState, kind: str, seat: int, text: str) -> None:
    """Log something that a player does, in fixed words."""
    if state.journal is not None:
        _say(state, kind, seat, text, {})


def acted_on_card(state: MidgardState, kind: str, seat: int, text: str, card: Card) -> None:
    """Log as `acted` does, with a card's name in place of {}."""
    if state.journal is not None:
        _say(state, kind, seat, text.replace("{}", card.name), events.CardData(card=card.id))


def acted_on_secret_card(state: MidgardState, kind: str, seat: int, text: str, card: Card) -> None:
    """Log as `acted` does, and name the card only to that player."""
    if state.journal is not None:
        public_text = f"{SEAT_NAMES[seat]} {text}"
        state.confide(kind, seat, f"{public_text}: {card.name}.", f"{public_text}.")


# The round


def round_began(state: MidgardState) -> None:
    if state.journal is not None:
        text = f"Round {state.round} of {state.config.numbers.rounds}"
        state.tell("turn", text, None, events.RoundData(round=state.round))


def phase_began(state: MidgardState) -> None:
    if state.journal is not None:
        phase = PHASES[state.phase]
        state.tell("phase", phase.capitalize(), None, events.PhaseData(phase=phase))


def stalls_opened(state: MidgardState) -> None:
    if state.journal is not None and state.stalls:
        names = [state.config.cards.locations[stall].name for stall in state.stalls]
        state.tell("stalls", f"The stalls in this game: {listed(names)}.", None, {})


def prepared(state: MidgardState, stocked: Goods) -> None:
    if state.journal is not None:
        foes = [state.enemy(state.posts[post].enemy).name for post in range(FIRST_SHORE)]
        goods_gained = amounts(state.config.cards.merchants[state.merchants[-1]].goods)
        text = f"At the gates: {listed(foes)}. The Merchant Ship brings {goods_gained}."
        text += f" The crafters are restocked with {amounts(stocked)}."
        state.tell("prepare", text, None, events.PrepareData(laid=_laid(state)))


def _laid(state: MidgardState) -> events.Laid:
    cards = state.config.cards
    posts = state.posts[: FIRST_SHORE + state.config.numbers.shores]
    return {
        "enemies": [None if post.enemy == NONE else cards.enemies[post.enemy].id for post in posts],
        "rune_spaces": [
            None if rune == NONE else cards.runes[rune].id for rune in state.rune_spaces
        ],
        "merchant": cards.merchants[state.merchants[-1]].id,
        "crafted": named(state.crafted),
        "supply": named(state.supply),
    }


def reshuffled(state: MidgardState) -> None:
    if state.journal is not None:
        state.tell("reshuffle", "The used Journeys are shuffled into a new deck.", None, {})


def cleaned_up(state: MidgardState) -> None:
    if state.journal is not None:
        text = "Workers go home, and each Monster that still stands gains a Coin."
        state.tell("clean-up", text, None, {})


# The village


def placed(state: MidgardState, seat: int, location: Location) -> None:
    if state.journal is None:
        return
    text = f"visits the {location.name}"
    if location.kind == FIGHT:
        text = f"reserves {post_name(location.subject)}"
    elif location.kind == PUBLIC_SHIP:
        text = f"takes the {location.name}"
    elif location.kind == OWN_SHIP:
        text = f"mans the {state.config.cards.ships[state.players[seat].ship].name}"
    elif location.kind == BEGGING:
        text = "begs"
    elif location.kind == MERCHANT and state.power(seat, SEAWORTHY):
        saved = min(state.power(seat, SEAWORTHY), state.config.numbers.merchant_price)
        text += f", and saves {amount(COIN, saved)} through {_leader(state, seat)}"
    elif location.kind == SAGE and state.power(seat, DESTINED):
        text += f", to draw {state.power(seat, DESTINED)} more through {_leader(state, seat)}"
    _say(state, "place", seat, text, events.PlaceData(location=location.id))


def exchanged(state: MidgardState, seat: int, paid: Goods, gained: Goods) -> None:
    if state.journal is None:
        return
    parts = [f"pays {amounts(paid)}"] if any(paid) else []
    if any(gained):
        parts.append(f"gains {amounts(gained)}")
    if parts:
        data = events.GoodsData(paid=named(paid), gained=named(gained))
        _say(state, "goods", seat, ", and ".join(parts), data)


def swapped(state: MidgardState, seat: int, paid: Goods, gained: Goods) -> None:
    """Log all the swaps of one visit to the Market."""
    if state.journal is not None and any(paid):
        goods = state.players[seat].goods
        held = {GOODS[good]: goods[good] for good in range(FOOD, COIN + 1)}
        data = events.GoodsData(paid=named(paid), gained=named(gained), held=held)
        _say(state, "goods", seat, f"pays {amounts(paid)}, and gains {amounts(gained)}", data)


def warriors_refused(state: MidgardState, seat: int, lacking: int, crowded: int) -> None:
    """Log the warriors that the supply lacked, or that the player had no room for."""
    if state.journal is not None and lacking:
        _say(
            state, "short", seat, f"misses {counted(lacking, 'warrior')} that the supply lacks", {}
        )
    if state.journal is not None and crowded:
        _say(state, "short", seat, f"has no room for {counted(crowded, 'warrior')}", {})


def sailed(state: MidgardState, seat: int, post: int) -> None:
    if state.journal is not None:
        ship = events.CardData(card=state.config.cards.ships[state.posts[post].ship].id)
        data = events.SailData(post=POSTS[post], ship=ship)
        _say(state, "sail", seat, f"sets a course for {post_name(post)}", data)


def peeked(state: MidgardState, seat: int, shore: int) -> None:
    if state.journal is not None:
        card = state.config.cards.journeys[state.journeys.card(shore)]
        acted_on_secret_card(
            state, "peek", seat, f"looks at the Journey to shore {shore + 1}", card
        )


def scored_destiny(state: MidgardState, seat: int, card: Card, glory: int) -> None:
    if state.journal is not None:
        data = events.SuccessData(card=card.id, glory=glory)
        _say(state, "success", seat, f"shows {card.name}, and gains {glory} Glory", data)


# Fights and voyages


def assigned(state: MidgardState, post: int) -> None:
    if state.journal is not None:
        seat, crew = state.posts[post].seat, state.posts[post].crew
        text = f"sends {amounts(crew)} to {post_name(post)}"
        _say(state, "assign", seat, text, events.AssignData(post=POSTS[post], crew=named(crew)))


def fight_began(state: MidgardState, fight: Fight) -> None:
    if state.journal is not None:
        enemy = state.enemy(fight.enemy)
        text = f"fights the {enemy.name} (attack {enemy.attack}, defense {enemy.defense})"
        _say(
            state,
            "fight",
            fight.seat,
            text,
            events.EncounterData(post=POSTS[fight.post], card=enemy.id),
        )


def rolled(state: MidgardState, fight: Fight, showing: events.DiceTotals) -> None:
    faces, groups = state.config.cards.faces, []
    for kind in range(WARRIORS):
        shown = [faces[face].id for die, face in enumerate(fight.faces) if fight.kinds[die] == kind]
        if shown:
            groups.append(f"{amount(kind, len(shown))} ({', '.join(shown)})")
    dice = [
        events.Die(kind=GOODS[fight.kinds[die]], face=faces[face].id, picked=False)
        for die, face in enumerate(fight.faces)
    ]
    data = events.RollData(dice=dice, showing=showing)
    _say(state, "roll", fight.seat, f"shows {listed(groups)}", data)


def rerolling(state: MidgardState, seat: int, picked: int) -> None:
    """Log a reroll of the dice in the bitset `picked`."""
    if state.journal is not None:
        dice = picked.bit_count()
        text = f"pays 1 Favor to reroll {dice} {'die' if dice == 1 else 'dice'}"
        _say(state, "reroll", seat, text, events.RerollData(dice=dice, picked=members(picked)))


def leader_glory_gained(state: MidgardState, seat: int, glory: int) -> None:
    """Log the Glory that a leader's power has paid."""
    if state.journal is not None and glory:
        text = f"gains {glory} Glory through {_leader(state, seat)}"
        _say(state, "power", seat, text, events.GloryData(glory=glory))


def _added_damage(state: MidgardState, fight: Fight, damage: int) -> list[str]:
    """List what has made the damage more than the dice show."""
    faces = [state.config.cards.faces[face] for face in fight.faces]
    by_rune = fight.shield_damage * sum([face.shields for face in faces])
    by_leader = damage - by_rune - sum([face.damage for face in faces])
    parts = [f"{by_leader} through {_leader(state, fight.seat)}"] if by_leader else []
    return parts + ([f"{by_rune} by shields, through a Rune"] if by_rune else [])


def caught(state: MidgardState, fight: Fight, hits: int, food: int) -> None:
    if state.journal is None:
        return
    if not food:
        _say(state, "goods", fight.seat, "catches nothing", {})
        return
    extras = _added_damage(state, fight, hits)
    if hits > food:
        extras.append(f"a hunt yields at most {food}")
    text = f"gains {amount(FOOD, food)} for {counted(hits, 'hit')}{_including(extras)}"
    _say(
        state, "goods", fight.seat, text, events.GoodsData(paid={}, gained=named(only(FOOD, food)))
    )


def struck(state: MidgardState, fight: Fight, showing: events.DiceTotals) -> None:
    damage, shields = showing["damage"], showing["shields"]
    progress = f"{fight.damage} of {state.enemy(fight.enemy).defense}"
    text = f"deals {damage} damage{_including(_added_damage(state, fight, damage))}"
    text += f", making {progress}, and raises {counted(shields, 'shield')}"
    if fight.healed:
        text += ". A Rune prevents all losses"
    data = events.StrikeData(damage=damage, shields=shields, showing=showing)
    _say(state, "strike", fight.seat, text, data)


def lost(state: MidgardState, post: int, cargo: Goods, cause: int) -> None:
    if state.journal is not None:
        data = events.LossData(post=POSTS[post], lost=named(cargo), cause=_CAUSES[cause])
        _say(
            state, "lose", state.posts[post].seat, f"loses {amounts(cargo)} {_LOSSES[cause]}", data
        )


def fight_ended(state: MidgardState, fight: Fight, reward: Goods | None) -> None:
    """Log that a fight has been won for this reward, or lost if that is None."""
    if state.journal is None:
        return
    enemy = state.enemy(fight.enemy)
    if reward is None:
        data = events.EncounterData(post=POSTS[fight.post], card=enemy.id)
        _say(state, "defeat", fight.seat, f"falls to the {enemy.name}", data)
    else:
        text = f"slays the {enemy.name}, and gains {amounts(reward)}"
        if gathered := reward[COIN] - enemy.reward[COIN]:
            text += f" ({amount(COIN, gathered)} had gathered on it)"
        _say(
            state,
            "victory",
            fight.seat,
            text,
            events.VictoryData(post=POSTS[fight.post], card=enemy.id, gained=named(reward)),
        )


def troll_survived(state: MidgardState) -> None:
    if state.journal is not None:
        state.tell("blame", "The Troll is still at large: everyone takes 1 Blame.", None, {})


def blamed(state: MidgardState, seat: int, rival: int, shed: int) -> None:
    if state.journal is not None:
        text = f"puts 1 Blame on {SEAT_NAMES[rival]}{f', and sheds {shed}' if shed else ''}"
        _say(state, "blame", seat, text, events.BlameData(rival=rival))


def journey_turned(state: MidgardState, shore: int) -> None:
    if state.journal is not None:
        post, card = FIRST_SHORE + shore, state.config.cards.journeys[state.journeys.card(shore)]
        text = f"sails to {post_name(post)}. The Journey: {card.name}"
        _say(
            state,
            "journey",
            state.posts[post].seat,
            text,
            events.EncounterData(post=POSTS[post], card=card.id),
        )


def fed(state: MidgardState, post: int, food: int, mouths: int, warriors: int) -> None:
    if state.journal is not None and warriors:
        text = f"uses up {food} Food, which feeds {mouths} of {counted(warriors, 'warrior')}"
        _say(state, "feed", state.posts[post].seat, text, events.PostData(post=POSTS[post]))
    elif state.journal is not None and food:
        _say(state, NOTE, state.posts[post].seat, f"uses up {food} Food, with nobody to feed", {})


# The end


def scored(state: MidgardState, seat: int, items: dict[str, int]) -> None:
    """Log the items of a final score."""
    if state.journal is not None:
        parts = [f"{glory:+} for {item}" for item, glory in items.items() if glory]
        text = f"ends with {sum(items.values())} Glory{_including(parts)}"
        _say(state, NOTE, seat, text, {})
