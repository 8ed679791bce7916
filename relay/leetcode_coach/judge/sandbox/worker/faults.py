"""How a run inside the worker goes wrong."""


class Fault(BaseException):
    """Not an Exception, so that a learner's `except Exception` does not swallow a limit."""

    def __init__(self, word: str, detail: str, line: int | None = None) -> None:
        super().__init__(detail)
        self.word = word
        self.detail = detail
        self.line = line
