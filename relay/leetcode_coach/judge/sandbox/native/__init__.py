"""The coach's side of the sandbox that is made of this machine's processes. Start at `sandbox`."""
