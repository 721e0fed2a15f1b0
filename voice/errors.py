"""Failures that the command line reports in one sentence, with an exit status."""


class PlayByEarError(Exception):
    """The message names the cause and, where there is one, the cure."""

    status = 1


class BadInput(PlayByEarError):
    """A bad argument, or a file that cannot be read."""

    status = 2


class Unavailable(PlayByEarError):
    """A device, model, library or voice is missing or has failed."""
