"""leetcode-coach: the rules, the log, the judge and the relay, each in a package here.

Beside those packages stand the library's public modules, which docs/library.md lists, and what every layer shares:
settings (`config`, `settings`), `errors`, the readers of users' files, `plain_output`, and `bundle`.
`toolbox_additions` and `toolbox_command` hold what `toolbox_cards` offers besides cards.
"""
