"""What counts as a plea, as begging, and as the choice of an option."""

import pytest

from leetcode_coach.core.check import Check, Wrong, letter_choice, lettered, shuffled
from leetcode_coach.core.pleas import is_plea, wants_answer
from support.answers import rows

PLEAS = [
    "can you explain that hint",
    "no idea where to start",
    "I honestly have no idea, zero clue",
    "what does that mean",
    "what is a design rule?",
    "i dont understand the question",
    "Sorry, I'm totally lost. Can I get an example?",
    "ugh idk",
    "help",
    "help me please",
    "hmm, not sure what you want here",
    "how do I begin",
    "is the array sorted?",
    "give me a hint",
    "just tell me the answer",
    "I've never seen this before, no clue",
    "???",
    "thanks!",
]
ATTEMPTS = [
    "infinite recursion",
    "O(n) time?",
    "not sure, but maybe O(n) time and O(1) space",
    "No idea about space. The time is linear, as every ticket is looked at just once",
    "what is left over is the missing number, because pairs cancel",
    "lost tickets leave a gap in the total, so subtracting the two sums gives the one that is gone",
    "hash map",
    "no grouping",
    "",
]


@pytest.mark.parametrize("text", PLEAS)
def test_a_question_or_a_call_for_help_is_a_plea(text):
    assert is_plea(text)


@pytest.mark.parametrize("text", ATTEMPTS)
def test_an_attempt_is_no_plea(text):
    assert not is_plea(text)


def test_no_right_answer_is_taken_for_a_plea():
    texts = (row["text"].removeprefix("req:") for row in rows("tuning*") if row["label"] == "right")
    assert [text for text in texts if is_plea(text)] == []


@pytest.mark.parametrize(
    ("text", "begs"),
    [
        ("give me the answer", True),
        ("please write the code", True),
        ("I want the full solution", True),
        ("I need you to write the code", True),
        ("How do I write code that takes a parameter?", False),
        ("is it fine to write the code in two functions?", False),
        ("I want the code to stop early; is that possible?", False),
    ],
)
def test_asking_how_is_not_begging(text, begs):
    assert wants_answer(text) == begs


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        *[("a", 0), ("B", 1), (" (c) ", 2), ("D.", 3), ("Ｂ", 1), ("2", 1), ("I think it's b", 1), ("option C", 2)],
        *[("b) the second", 1), ("d because it halves", 3), ("Three of them", 2)],
        *[("e", None), ("5", None), ("a or b", None), ("ab", None), ("a stack holds them", None), ("", None)],
    ],
)
def test_a_choice_is_read_as_people_type_it(text, choice):
    assert letter_choice(text, ["One.", "Two.", "Three of them.", "None."]) == choice


def test_a_digit_means_the_option_that_is_that_number():
    options = ["`3`", "`7`", "`1`", "`0`"]
    assert [letter_choice(text, options) for text in ("1", "3", "2", "b")] == [2, 0, None, 1]


def test_options_are_shuffled_for_each_session_and_stay_so_within_it():
    check = Check(question="Why?", right="Yes", wrong=tuple(Wrong(text=text) for text in ("No", "Never", "Maybe")))
    places = [shuffled(check, f"session-{n}").index("Yes") for n in range(400)]
    assert all(70 < places.count(place) < 130 for place in range(4))
    first = shuffled(check, "one")
    assert first == shuffled(check, "one")
    assert lettered(check, "one").startswith(f"Why?\n\n- **A.** {first[0]}\n- **B.** {first[1]}\n")
