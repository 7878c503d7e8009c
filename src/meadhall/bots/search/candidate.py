"""An option that a search compares, and the estimate of its gain over the baseline."""

import math
from typing import Final, final

# In standard errors: how far a challenger must lead to be played, and trail to be dropped.
_LEAD_TO_PLAY: Final = 0.5
_DEFICIT_TO_DROP: Final = 2.0
_MIN_TRIALS: Final = 8


@final
class Candidate:
    """Collects an option's trials. With a prior, its gain is the mean of a normal posterior."""

    def __init__(self, option: int, prior: float = 0.0, prior_error: float = math.inf) -> None:
        self.option: Final = option
        self.trials = 0
        self._prior: Final = prior
        self._prior_variance: Final = prior_error * prior_error
        self._gains = 0.0
        self._squares = 0.0
        self._chances = 0.0

    def record(self, gain: float, chance: float) -> None:
        self.trials += 1
        self._gains += gain
        self._squares += gain * gain
        self._chances += chance

    def gain(self) -> float:
        return self._mean() + self._prior_weight() * (self._prior - self._mean())

    def chance(self) -> float:
        """The baseline's mean chance, or a challenger's difference from it."""
        return self._chances / max(1, self.trials) + (self.gain() - self._mean())

    def error(self) -> float:
        """The standard error of the gain."""
        return math.sqrt(self._variance() * (1 - self._prior_weight()))

    def lower_bound(self) -> float:
        return self.gain() - _LEAD_TO_PLAY * self.error()

    def is_beaten(self) -> bool:
        return self.trials >= _MIN_TRIALS and self.gain() + _DEFICIT_TO_DROP * self.error() <= 0

    def _mean(self) -> float:
        return self._gains / max(1, self.trials)

    def _variance(self) -> float:
        """The variance of the trials' mean."""
        if self.trials < 3:
            return 1.0
        spread = max(0.0, self._squares - self._gains * self._mean()) / (self.trials - 1)
        return spread / self.trials

    def _prior_weight(self) -> float:
        variance = self._variance()
        return variance / (variance + self._prior_variance)
