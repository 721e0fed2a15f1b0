"""Several commands can come in one breath: "back, and open twelve"."""

from voice.decision import Decision


class CommandChain:
    def __init__(self) -> None:
        self._has_more = self._continues = self._rest_is_dropped = False
        self._handed_on: Decision | None = None
        self.earlier: list[Decision] = []  # in the same breath as the command being handled
        self._latest: list[Decision] = []

    @property
    def has_more(self) -> bool:
        """Whether the command being handled has another right behind it."""
        return self._has_more

    @property
    def continues(self) -> bool:
        """Whether it came right behind another."""
        return self._continues

    @property
    def has_an_answer_coming(self) -> bool:
        return self._has_more and not self._rest_is_dropped

    @property
    def is_handing_on(self) -> bool:
        return self._handed_on is not None

    def admits(self, said: Decision) -> bool:
        """Moves on to this command. Returns False if it is in a part that was dropped."""
        self._continues, self._has_more = self._has_more, said.more
        self.earlier = self._latest if self._continues else []
        self._latest = [*self.earlier, said]
        self._rest_is_dropped &= self._continues
        return not self._rest_is_dropped

    def drop_rest(self) -> None:
        self._rest_is_dropped = self._has_more

    def hand_on(self, said: Decision) -> None:
        """It ended one wait, but is meant for the next."""
        self._handed_on = said

    def take_handed_on(self) -> Decision | None:
        said, self._handed_on = self._handed_on, None
        return said
