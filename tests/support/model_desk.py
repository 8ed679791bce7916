"""A session in this process that is coached by chosen models."""

from support.desk import Desk

FINE = "What happens on a list of one number?"


def desk_with(*models, **chosen):
    desk = Desk(models=models, **chosen)
    desk.begin()
    return desk
