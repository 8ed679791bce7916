def in_stock(shelf, item):
    return shelf.get(item, 0)
