"""An oracle as the learner may use it: its record without the cases that they have disputed."""

from dataclasses import dataclass
from functools import cached_property

from leetcode_coach.oracle import summary
from leetcode_coach.oracle.record import MOST_DISPUTES, Folder, Record, State, TrustedCase, fingerprint


@dataclass(frozen=True)
class OracleResult:
    record: Record
    disputes: list[list[str]]

    @classmethod
    def read(cls, folder: Folder) -> "OracleResult | None":
        record = folder.read()
        return cls(record, folder.disputes()) if record else None

    @cached_property
    def dropped(self) -> set[str]:
        return {mark for marks in self.disputes for mark in marks}

    @property
    def set_aside(self) -> bool:
        return len(self.disputes) >= MOST_DISPUTES

    @cached_property
    def cases(self) -> list[TrustedCase]:
        kept = (each for each in self.record.cases if fingerprint(each.given) not in self.dropped)
        return [] if self.set_aside else list(kept)

    @property
    def solution(self) -> str | None:
        return self.record.best if self.record.verified and not self.set_aside else None

    @property
    def standing(self) -> tuple[State, str]:
        if self.set_aside:
            return "failed", f"set aside after {MOST_DISPUTES} disputes"
        return self.record.state, self.record.stage

    @property
    def vouching(self) -> str:
        if self.set_aside:
            return f"You disputed {MOST_DISPUTES} of its cases, so nothing that the model wrote counts as verified."
        if not (self.record.finished or self.record.verified):
            return "The model has not finished work on a solution."
        doubt = f" You disputed {len(self.disputes)} of the cases." * bool(self.disputes)
        return summary.vouching(self.record) + doubt
