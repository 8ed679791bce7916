"""Problems, from wherever they come. Start at `lookup`, which turns what a learner typed (`reference`) into one.

- The pack, in `pack/`: `catalog`, `spec`, `files`, `statement`, `starters` and `node_comments`; `own` is the learner's.
- LeetCode's `question` objects: `question`, `site`, `cache`, `finder` and `recordings`. `packed` makes one of ours.
- From a question to a problem: `outside`, with `html`, `markdown`, `escape`, `pasted`, `given` and `kind`.
- Lists of problems: `lists`, and `list_file` for importing one, with `list_table`, `list_entry` and `list_words`.

`toolbox.toml` holds the toolbox's entries, which `leetcode_coach.problems.toolbox_file` loads.
"""
