"""The toolbox picker: type to search names and properties, Tab to mark, Enter to send."""

import textwrap

from prompt_toolkit import Application
from prompt_toolkit.application import get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.data_structures import Point
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, Dimension, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput

from leetcode_coach_clients.terminal.problem.toolbox import Toolbox


def _wrapped(text: str) -> str:
    return textwrap.fill(text, get_app().output.get_size().columns - 1)


class ToolboxPicker:
    def __init__(self, toolbox: Toolbox) -> None:
        self._toolbox = toolbox
        self._found = toolbox.search("")
        self._row = 0
        self._marked: list[str] = []
        self._query = Buffer(multiline=False, on_text_changed=self._search)

    def pick(self) -> list[str]:
        """Empty if the learner goes back without picking."""
        rows = FormattedTextControl(self._rows, get_cursor_position=lambda: Point(0, self._row))
        windows = [
            Window(BufferControl(self._query, [BeforeInput("Search: ", "bold")]), height=1),
            Window(rows, height=Dimension(min=3, max=9, preferred=9)),
            Window(FormattedTextControl(self._detail), wrap_lines=True, dont_extend_height=True),
            Window(FormattedTextControl(self._footer), wrap_lines=True, dont_extend_height=True),
        ]
        return Application[list[str]](Layout(HSplit(windows)), key_bindings=self._keys(), erase_when_done=True).run()

    def _search(self, _: Buffer) -> None:
        self._found, self._row = self._toolbox.search(self._query.text), 0

    def _rows(self) -> StyleAndTextTuples:
        rows: StyleAndTextTuples = [
            (
                "reverse" * (n == self._row),
                f"[{'x' if each['name'] in self._marked else ' '}] {each['name']}: {', '.join(each['properties'])}\n",
            )
            for n, each in enumerate(self._found)
        ]
        return rows or [("", "Nothing matches. Try another word.")]

    def _detail(self) -> StyleAndTextTuples:
        names = self._found[self._row]["properties"] if self._found else ()
        texts = {name: _wrapped(f"{name}: {self._toolbox.meanings[name]}") for name in names}
        return [part for name in names for part in (("bold", f"\n{name}"), ("", texts[name][len(name) :]))]

    def _footer(self) -> str:
        marked = f"Marked: {', '.join(self._marked)}\n" if self._marked else ""
        return f"\n{marked}{_wrapped('Up/Down move, Tab marks, Enter sends, Esc goes back')}"

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("up")
        @keys.add("down")
        def _move(event: KeyPressEvent) -> None:
            step = -1 if event.key_sequence[0].key == "up" else 1
            self._row = (self._row + step) % max(1, len(self._found))

        @keys.add("tab")
        def _mark(_: KeyPressEvent) -> None:
            for name in self._under_cursor():
                (self._marked.remove if name in self._marked else self._marked.append)(name)
            self._query.text = ""

        @keys.add("enter")
        def _send(event: KeyPressEvent) -> None:
            # An entry that was just searched for is meant, marked or not.
            extra = self._under_cursor() if self._query.text or not self._marked else []
            event.app.exit(result=list(dict.fromkeys(self._marked + extra)))

        @keys.add("escape", eager=True)
        @keys.add("c-c")
        @keys.add("c-d")
        def _leave(event: KeyPressEvent) -> None:
            event.app.exit(result=[])

        return keys

    def _under_cursor(self) -> list[str]:
        return [each["name"] for each in self._found[self._row : self._row + 1]]
