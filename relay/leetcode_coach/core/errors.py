"""Errors whose message is advice for the user. Any other exception is a bug of ours."""


class CoachError(Exception):
    """Something that the user can put right. The message says how."""


class BadFileError(CoachError):
    """A file cannot be read, or does not hold what it should."""


class UnknownProblemError(CoachError):
    """No problem goes by that slug, URL, number or title."""


class BadInputError(CoachError):
    """An input of the learner's own does not fit the problem."""


class SiteError(CoachError):
    """LeetCode gave no usable answer. `reason` is a word for why, such as `offline` or `throttled`."""

    def __init__(self, reason: str, advice: str) -> None:
        super().__init__(advice)
        self.reason = reason


class StorageError(CoachError):
    """A log could not be read or written. Nothing was changed."""


class RelayError(CoachError):
    """The relay cannot start, or cannot be reached."""


class Refusal(Exception):
    """The learner asked for something that the rules do not allow now. `error` says what to do instead."""

    def __init__(self, code: str, error: str, **extra: object) -> None:
        super().__init__(error)
        self.code = code
        self.error = error
        self.extra = extra
