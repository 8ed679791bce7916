"""The presenter for problems."""
