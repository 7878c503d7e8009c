"""What the lab counts, beside wins and length."""

from barrow.model.state import Raid
from meadhall.plugin import Notes, Observer, Topic


class HoardObserver(Observer[Raid]):
    topics = {"hoards": Topic("Hoards", "mean", "A raider's gold at the end.")}

    def at_end(self, state: Raid, notes: Notes) -> None:
        for side, raider in zip(notes.sides, state.raiders, strict=True):
            notes.add("hoards", side, raider.hoard)


OBSERVER = HoardObserver
