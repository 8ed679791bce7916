"""How much a request may hold. Apart from the commands, so that a client can check before it sends, at no cost."""

TEXT_LIMIT = 8 * 1024
CODE_LIMIT = 64 * 1024
PICKS_LIMIT = 30
MINUTES_LIMIT = 180
