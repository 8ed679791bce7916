"""Questions from the site, kept for use offline. The folder can be deleted at any time.

`SLUG.json` is a `question` object. `names/` has a small file for each number and title, which holds the slug.
"""

import uuid
from pathlib import Path

import msgspec

from leetcode_coach.core.errors import StorageError
from leetcode_coach.problems.questions.question import Question
from leetcode_coach.problems.reference import SLUG, slugify


def decode(record: object) -> Question:
    """Converts parsed JSON to a question. Raises a ValueError that says what is wrong with the record."""
    if isinstance(record, dict):
        ids = {
            name: str(record[name]) for name in ("questionId", "questionFrontendId") if type(record.get(name)) is int
        }
        record = {name: value for name, value in record.items() if value is not None} | ids
    try:
        question = msgspec.convert(record, Question)
        msgspec.json.encode(question)  # half a surrogate pair could not be stored
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from None
    if not SLUG.fullmatch(question.title_slug):
        raise ValueError("its `titleSlug` is not a slug")
    return question


class Cache:
    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "questions"

    def get(self, slug: str) -> Question | None:
        """The slug's letter case is ignored. A damaged file counts as absent, and the next fetch replaces it."""
        try:
            return msgspec.json.decode(self._path(slug).read_bytes(), type=Question)
        except (OSError, ValueError, msgspec.DecodeError):
            return None

    def named(self, name: int | str) -> Question | None:
        """Finds a question by its number, or by the slug of its title."""
        try:
            question = self.get((self.folder / "names" / str(name)).read_text())
        except (OSError, ValueError):
            return None
        return question if question and name in (question.number, slugify(question.title)) else None

    def stamp(self, slug: str) -> tuple[int, int] | None:
        """It changes whenever the question is written, by any process."""
        try:
            status = self._path(slug).stat()
        except (OSError, ValueError):
            return None
        return status.st_ino, status.st_mtime_ns

    def slugs(self) -> list[str]:
        return [path.stem for path in self.folder.glob("*.json")]

    def put(self, question: Question) -> Question:
        """Returns what is now kept: a record with no statement never wipes out one that we have."""
        old = self.get(question.title_slug)
        if old and not question.content:
            kept = {name: getattr(old, name) for name in old.__struct_fields__ if not getattr(question, name)}
            question = msgspec.structs.replace(question, **kept)
        slug = question.title_slug
        try:
            (self.folder / "names").mkdir(parents=True, exist_ok=True)
            _write(self._path(slug), msgspec.json.encode(question))
            for name in {str(question.number or ""), slugify(question.title)[:150]} - {"", slug}:
                _write(self.folder / "names" / name, slug.encode())
        except OSError as error:
            raise StorageError(
                f"Cannot write to {self.folder}: {error.strerror}. Put that right and try again."
            ) from error
        return question

    def _path(self, slug: str) -> Path:
        if not SLUG.fullmatch(slug):  # a log by another writer may hold anything
            raise ValueError(slug)
        return self.folder / f"{slug.lower()}.json"


def _write(path: Path, data: bytes) -> None:
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
