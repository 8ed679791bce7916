"""What several commands share: parameters, Tab completers, and a few steps of their work."""
