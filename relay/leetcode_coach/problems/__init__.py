"""Problems, wherever they come from. Start at `lookup`, which turns what a learner typed (`reference`) into one.

- `packs/` loads the pack that ships with the coach, and the learner's own.
- `questions/` handles problems from outside a pack, in the shape of LeetCode's `question` object.
- `statements/` converts the text of a statement between HTML, Markdown and plain text.
- `lists/` holds lists of problems, and imports them from files.
- `toolbox_file` loads the toolbox.

Nothing here imports threads, sockets, `fcntl` or subprocesses, so that it can run in a browser.
"""
