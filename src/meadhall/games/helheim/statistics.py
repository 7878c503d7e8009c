"""What the lab counts in Shadow of Helheim."""

from meadhall.games.helheim.rules import words
from meadhall.games.helheim.rules.stability import champions, prestige
from meadhall.games.helheim.rules.state import HelheimState
from meadhall.kernel.observer import Notes, Observer, Topic


class HelheimObserver(Observer[HelheimState]):
    unit = "round"
    topics = {
        "ciaro": Topic("Ĉiaro's wins", "rate", "The games that Ĉiaro won."),
        "agendas": Topic("Agendas", "rate", "Of the games with this agenda, those that Ĉiaro won."),
        "champions": Topic(
            "Nations", "rate", "Of a nation's games, those in which it was Champion."
        ),
        "prestige": Topic("Prestige by nation", "mean", "Prestige at the end, whoever won."),
        "bot_prestige": Topic("Prestige by bot", "mean", "Prestige at the end, whoever won."),
    }

    def at_end(self, state: HelheimState, notes: Notes) -> None:
        gm = state.rules.gm
        notes.add("ciaro", "Ĉiaro", notes.result[gm])
        notes.add("agendas", words.AGENDAS[state.plot[words.AGENDA]], notes.result[gm])
        best = [] if notes.result[gm] else champions(state)
        for seat in range(gm):
            notes.add("champions", state.name(seat), seat in best)
            notes.add("prestige", state.name(seat), prestige(state, seat))
            notes.add("bot_prestige", notes.bots[seat], prestige(state, seat))

    def ending(self, state: HelheimState) -> str:
        if state.result and state.result[-1]:
            return "Ĉiaro conquers"
        has_fallen = state.world.control[state.rules.capital] != state.rules.gm
        return "Ĉiaro loses its home" if has_fallen else "The nations outlast Ĉiaro"


OBSERVER = HelheimObserver
