"""Remembers which shields a text has spoken of, to choose between a pronoun and a description."""

from dataclasses import dataclass

from meadhall.games.nordic_glory.cards.text.english import Noun


@dataclass(eq=False)
class Referent:
    """Shields or a Jarl that a text may speak of several times."""

    description: str
    is_plural: bool = False
    # The pick that has been folded into the next mention, as in "an enemy shield".
    introduction: Noun | None = None
    # Whether it is one of several picks, which a pronoun would not tell apart.
    has_rivals: bool = False


class Mentions:
    """The referents of one card's text, by the word that its lines have for each."""

    def __init__(self, this: str) -> None:
        self.known = {
            "this": Referent(this),
            "host": Referent("the attached shield"),
            "marked": Referent("the marked shield"),
        }
        # What a pronoun would now be taken to mean.
        self.last: Referent | None = None

    def mention(self, referent: Referent) -> Noun:
        """The words for a referent at this point of the text."""
        is_fresh, self.last = self.last is referent and not referent.has_rivals, referent
        if introduction := referent.introduction:
            referent.introduction = None
            return introduction
        pronoun = "them" if referent.is_plural else "it"
        return Noun(pronoun if is_fresh else referent.description, referent.is_plural)

    def other(self, text: str, is_plural: bool = False) -> Noun:
        """Mention something else, so that the next referent is described in full."""
        self.last = None
        return Noun(text, is_plural)
