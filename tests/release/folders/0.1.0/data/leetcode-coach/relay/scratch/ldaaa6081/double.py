def double_all(xs):
    return xs + xs
