"""Tests of a pack problem itself, for whoever writes one. `pack_check` runs them all."""
