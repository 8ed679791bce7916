"""Taking a pasted statement at a terminal."""

from prompt_toolkit import PromptSession
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from leetcode_coach.core.text import unix_lines


def read_statement() -> str:
    """Empty if the learner gives none. Enter cannot end it: some terminals send a paste's line ends as that key."""
    keys = KeyBindings()

    @keys.add("c-d")
    def _done(event: KeyPressEvent) -> None:
        event.current_buffer.validate_and_handle()

    @keys.add("enter")
    @keys.add("c-j")
    def _new_line(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text("\n")

    @keys.add("tab")
    def _tab(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text("\t")

    session = PromptSession[str](
        multiline=True,
        key_bindings=keys,
        erase_when_done=True,  # the session shows it again
        bottom_toolbar="Ctrl-D starts. Ctrl-C leaves.",
    )
    try:
        return unix_lines(session.prompt("> ")).strip().encode(errors="replace").decode()
    except (KeyboardInterrupt, EOFError):
        return ""
