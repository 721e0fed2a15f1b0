"""Joins what the recogniser heard in an utterance to what the decoder made of the same sound."""

from collections.abc import Sequence
from dataclasses import replace

from grammars import normalise
from voice.decision import Decision
from voice.hearing.front_end.isolate import Utterance
from voice.hearing.race_words.confidence import LIKELY, SURE
from voice.hearing.race_words.guesses import Guess, Guesses, card_of
from voice.hearing.race_words.learning import SeatedRacers
from voice.hearing.race_words.templates import Take
from voice.recognisers.recogniser import RACE_INTENTS, Recognition

_SURE_ENOUGH_TO_LEARN = 0.9  # the recogniser's confidence


def reconcile(
    heard: list[Decision],
    recognition: Recognition,
    utterance: Utterance,
    windows: Sequence[Guesses],
    racers: SeatedRacers,
) -> tuple[list[Decision], list[Guess]]:
    """The recogniser's results with whose cards they were, and the cards that it missed."""
    _learn_from_recogniser(heard, utterance, racers)
    if not any(racer.signed_in for racer in racers.words.values()):
        return heard, []
    every = [guess for window in windows for guess in window.beside(recognition, utterance.seconds)]
    best = {guess.player: guess for guess in sorted(every, key=lambda guess: guess.log_odds)}
    if any(one.player for one in heard) and not (recognition.doubtful and best):
        return heard, []
    guesses = sorted(best.values(), key=lambda guess: -guess.log_odds)
    if len(every) == 1 and every[0].player in racers.asked and every[0].log_odds >= SURE:
        answer = Take(every[0].card, utterance.audio, normalise(recognition.text))
        racers.learn(every[0].player, answer)
    note_suspicions(guesses, racers)
    cards = {card_of(h.command) for h in heard if h.command and h.command.intent in RACE_INTENTS}
    if speaker := next((guess for guess in guesses if guess.card in cards), None):
        guesses.remove(speaker)
        return [_given_to(speaker, one) for one in heard], guesses
    is_own_word = any(guess.log_odds >= LIKELY for guess in guesses)
    return [] if is_own_word else heard, guesses


def note_suspicions(guesses: Sequence[Guess], racers: SeatedRacers) -> None:
    for guess in guesses:
        racers.words[guess.player].suspected = guess.card if guess.log_odds < SURE else None


def _given_to(speaker: Guess, heard: Decision) -> Decision:
    if speaker.log_odds < LIKELY:
        return replace(heard, suspect=speaker.player)
    return replace(heard, voice=speaker.player, doubtful=speaker.log_odds < SURE)


def _learn_from_recogniser(
    heard: list[Decision], utterance: Utterance, racers: SeatedRacers
) -> None:
    """Where only one racer can have spoken, a clear card is an example of their word."""
    if len(racers.words) == len(heard) == 1 and (command := heard[0].command):
        is_one_word = heard[0].confidence >= _SURE_ENOUGH_TO_LEARN and " " not in command.text
        if command.intent in RACE_INTENTS and is_one_word and command.is_exact:
            (racer,) = racers.words.values()
            racer.learn(Take(card_of(command), utterance.audio))
