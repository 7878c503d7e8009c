"""What the lab counts in Shadow of Helheim."""

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.victory import champions, prestige
from meadhall.kernel.observer import HOLDERS, Holding, Notes, Observer, Role, Topic


class HelheimObserver(Observer[HelheimState]):
    """Counts Ĉiaro's wins by agenda, and each nation's Prestige and championships."""

    unit = "round"
    topics = {
        "ciaro": Topic("Ĉiaro's wins", "rate", "The games that Ĉiaro won."),
        "agendas": Topic("Agendas", "rate", "Of the games with this agenda, those that Ĉiaro won."),
        "champions": Topic(
            "Nations", "rate", "Of a nation's games, those in which it was Champion."
        ),
        "prestige": Topic("Prestige by nation", "mean", "Prestige at the end, whoever won."),
        "bot_prestige": Topic("Prestige by bot", "mean", "Prestige at the end, whoever won."),
        "eliminations": Topic(
            "Eliminations by bot", "rate", "Of the nations that a bot played, those left landless."
        ),
    }

    def holding(self, sheet: str, key: str) -> Holding | None:
        game, nation = self.game, self._nation_of(sheet, key)
        if nation is None:
            return None
        if nation == game.pack["pack"]["ciaro"]["nation"]:
            return Holding("It is Ĉiaro's, which the Game Master plays.", [game.players])
        name = game.pack["map"]["nations"][nation]["name"]
        if game.options["quick_start"] and name not in game.seat_names:
            return Holding(f"It is {name}'s, which is neutral with {game.players} players.")
        # The nations win or lose together, so a result says little about any one of them.
        remark = f"It is {name}'s, whose score here is how often it is Champion."
        return Holding(remark, [Role(HOLDERS, nation, name)])

    def _nation_of(self, sheet: str, key: str) -> str | None:
        pack = self.game.pack
        if sheet == "Pack" and key.startswith("Ciaro / "):
            return str(pack["pack"]["ciaro"]["nation"])
        if sheet == "Territories" and not self.game.options["shuffle_yields"]:
            nations = pack["map"]["nations"]
            return next((nation for nation in nations if key in nations[nation]["lands"]), None)
        return key if sheet == "Nations" else None

    def at_end(self, state: HelheimState, notes: Notes) -> None:
        gm = state.config.gm
        notes.add("ciaro", "Ĉiaro", notes.result[gm])
        notes.add("agendas", constants.AGENDAS[state.plot[constants.AGENDA]], notes.result[gm])
        best = [] if notes.result[gm] else champions(state)
        for seat in range(gm):
            notes.add("champions", state.name(seat), seat in best)
            notes.add(HOLDERS, state.map.nations[state.nation(seat)].id, seat in best)
            notes.add("prestige", state.name(seat), prestige(state, seat))
            notes.add("bot_prestige", notes.bots[seat], prestige(state, seat))
            notes.add("eliminations", notes.bots[seat], state.powers[seat].is_out)

    def ending(self, state: HelheimState) -> str:
        if state.result and state.result[-1]:
            return "Ĉiaro conquers"
        has_fallen = state.world.control[state.config.capital] != state.config.gm
        return "Ĉiaro loses its home" if has_fallen else "The nations outlast Ĉiaro"


OBSERVER = HelheimObserver
