"""The tutors that live in the relay. Each answers an item of the inbox with a patch, as an outside agent would."""
