"""The size limits of a request. They have their own module so that a client can check them before it sends."""

TEXT_LIMIT = 8 * 1024
CODE_LIMIT = 64 * 1024
PICKS_LIMIT = 30
MINUTES_LIMIT = 180
