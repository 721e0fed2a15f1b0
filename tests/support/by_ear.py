"""Players who know only what the narrator has said."""

import re
from collections import Counter

LANES = ("left", "straight", "right")
_COLOUR = "(Red|Blue|Green|Yellow)"
_CARD = "left|straight|right|turbo"
_ANIMAL = "(elephant|camel|horse|cow|sheep|pig|fox|cat|mouse|hedgehog)"


def quoted(text):
    return re.findall(r'"([^"]+)"', text)


def last(pattern, text):
    found = re.findall(pattern, text)
    return found[-1] if found else None


class Newcomer:
    """Does as told: says one of the phrases in the last line that offers any."""

    def __init__(self, *wishes):
        self._wishes = wishes

    def reply(self, lines):
        question = next(line for line in reversed(lines) if quoted(line))
        if "Another game" in question or "different game" in question:
            return "no"
        phrases = [phrase.lower() for phrase in quoted(question)]
        return next((wish for wish in self._wishes if wish in phrases), phrases[0])


class Sailor:
    """Remembers every suitcase, and walks Noah to a neighbour whose suitcase is known."""

    def __init__(self, suitcases=15):
        self._unopened = list(range(1, suitcases + 1))
        self._owners = {}

    def reply(self, lines):
        text = " ".join(lines)
        for number, told in re.findall(r"(\d+), the \w+\. ([^.]*)", text):
            if int(number) in self._unopened:
                self._unopened.remove(int(number))
            if (animal := last(_ANIMAL, told)) and "Soggy" not in told and "soggy" not in told:
                self._owners[animal] = number
        prompt = lines[-1]
        beside = last(f"(?:beside|at|to) the {_ANIMAL}", text)
        if beside in self._owners:
            return f"open suitcase {self._owners[beside]}"
        for way, animal in re.findall(f"(Forward|Back), the {_ANIMAL}", prompt):
            if animal in self._owners:
                return f"move Noah {way}"
        return f"open suitcase {self._unopened[0]}"


class Racer:
    """Counts its own cards, and steers by the calls or the lanes."""

    def __init__(self, colour):
        self._name = colour.capitalize()
        self._hand = Counter()

    def reply(self, lines):
        """What to say after these new lines, if they leave it to this racer."""
        for line in lines:
            if re.match(r"Stage \d\.", line):
                self._hand = Counter(left=3, straight=3, right=3, turbo=1)
            if played := re.fullmatch(rf"{self._name}(?:,| [a-z ]+) ({_CARD})\.", line):
                self._hand -= Counter([played[1]])
        prompt = lines[-1] if lines else ""
        if any(line == f'{self._name}, say "stop"!' for line in lines) and not self._hand:
            return "stop"
        if call := re.fullmatch(r"(Banana! )?(\w+), (\w+), (\w+)\.", prompt):
            return self._best(call.groups()[1:], self._hand, slippery=call[1])
        if last(f"^(?:Stage \\d\\. |Question mark for )?{_COLOUR}", prompt) != self._name:
            return None
        if "uestion mark" in prompt:
            return "flag"
        if "warm" in prompt:
            return "left"
        lanes = re.findall(r"(?:[Ll]eft|[Ss]traight(?: on)?|[Rr]ight), ([^\".]+)\.", prompt)
        turbo = re.search("'s turbo|hits the turbo", prompt)
        hand = Counter(LANES) if turbo else self._hand
        return self._best(lanes[:3] or ["clear"] * 3, hand, slippery="banana" in prompt)

    @staticmethod
    def _best(lanes, hand, slippery):
        if not hand:
            return "stop"
        liking = {"turbo": -2 if slippery else 0.5}
        for way, lane in zip(LANES, lanes, strict=True):
            good = [
                n for n, word in enumerate(("clear", "dice", "coin"), 1) if word in lane.lower()
            ]
            liking[way] = max(good, default=-1)
        return max(hand, key=liking.get)
