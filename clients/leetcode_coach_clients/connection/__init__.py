"""How a client reaches the relay: its HTTP API on loopback, and starting and stopping it."""
