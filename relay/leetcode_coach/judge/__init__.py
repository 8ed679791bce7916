"""Running code: in a confined worker, against cases whose answers stay outside it."""
