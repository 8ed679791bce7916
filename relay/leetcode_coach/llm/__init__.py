"""Language models: the backends, the chain that tries them in order, and what they are asked."""
