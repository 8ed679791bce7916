"""The ways of delivering a reminder. A new one is a module that implements `base.Channel`, listed in `registry`."""
