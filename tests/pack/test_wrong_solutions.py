"""A wrong solution has only the fault that it is named for, so that a check which cites it teaches that fault."""

import contextlib
import sqlite3

import sqlglot

from support.pack import CATALOG


def test_the_unweighted_average_is_right_where_every_sale_has_the_same_units():
    query = sqlglot.transpile(CATALOG.problems["average-selling-price"].source("wrong/unweighted"), "mysql", "sqlite")
    with contextlib.closing(sqlite3.connect(":memory:")) as database:
        database.executescript("""
            CREATE TABLE Prices (product_id, start_date, end_date, price);
            CREATE TABLE UnitsSold (product_id, purchase_date, units);
            INSERT INTO Prices VALUES (1, '06-01', '06-10', 4), (1, '06-11', '06-20', 8), (2, '06-01', '06-10', 5);
            INSERT INTO UnitsSold VALUES (1, '06-05', 3), (1, '06-06', 3);
        """)
        assert sorted(database.execute(query[0])) == [(1, 4), (2, 0)]
