"""The requests, results and views that pass between the relay and its clients."""
