"""Real database servers, each started in a folder of its own with a socket and no network."""

import contextlib
import csv
import datetime
import decimal
import io
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pymysql


class RefusedError(Exception):
    """The server would not run the statement."""


def mysqld():
    path = f"{os.environ.get('PATH', '')}:/usr/sbin"
    return os.environ.get("TEST_MYSQLD") or shutil.which("mysqld", path=path) or shutil.which("mariadbd", path=path)


def why_no_mysql():
    return None if mysqld() else "needs MySQL 8 or MariaDB: mysqld or mariadbd on PATH, or its path in TEST_MYSQLD"


def _postgres_folder():
    on_path = [Path(found).resolve()] if (found := shutil.which("initdb")) else []
    folders = [initdb.parent for initdb in [*on_path, *Path("/usr/lib/postgresql").glob("*/bin/initdb")]]
    return next((folder for folder in folders if (folder / "psql").exists()), None)


def why_no_postgres():
    return (
        None if _postgres_folder() else "needs PostgreSQL 15 or newer: initdb on PATH, with postgres and psql beside it"
    )


@contextlib.contextmanager
def _running(command, folder, connect, **how):
    with (folder / "log").open("w") as log, subprocess.Popen(command, stdout=log, stderr=log, **how) as process:
        try:
            deadline = time.monotonic() + 120
            while True:
                with contextlib.suppress(pymysql.OperationalError, RefusedError):
                    connection = connect()
                    break
                assert process.poll() is None and time.monotonic() < deadline, (folder / "log").read_text()
                time.sleep(0.1)
            yield connection
        finally:
            process.terminate()


def _plain(cell):
    if isinstance(cell, decimal.Decimal):
        return float(cell)
    if isinstance(cell, datetime.timedelta):
        minutes, seconds = divmod(abs(int(cell.total_seconds())), 60)
        return f"{'-' * (cell.days < 0)}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return str(cell) if isinstance(cell, datetime.date) else cell.decode() if isinstance(cell, bytes) else cell


class MySQL:
    """Set up as LeetCode's is: no SQL mode, and table names in any case."""

    def __init__(self, connection):
        self._cursor = connection.cursor()
        self.is_mariadb = "MariaDB" in connection.get_server_info()

    @classmethod
    @contextlib.contextmanager
    def started(cls):
        with tempfile.TemporaryDirectory(prefix="mysql") as name:  # a socket's path must be short
            folder = Path(name)
            command = [mysqld(), "--no-defaults", f"--datadir={folder}/data", "--lower-case-table-names=1"]
            command += ["--user=root"] * (os.geteuid() == 0)
            if "MariaDB" in subprocess.run([mysqld(), "--version"], capture_output=True, text=True).stdout:
                (folder / "data").mkdir()
                command += ["--skip-grant-tables"]
            else:
                subprocess.run([*command, "--initialize-insecure"], check=True, capture_output=True)
                command += ["--mysqlx=0", "--skip-log-bin", "--performance-schema=0"]
            command += [f"--socket={folder}/socket", f"--pid-file={folder}/pid", "--skip-networking", "--sql-mode="]
            command += ["--innodb-flush-log-at-trx-commit=0", "--default-time-zone=+00:00"]

            def connect():
                return pymysql.connect(unix_socket=f"{folder}/socket", user="root", autocommit=True)

            with _running(command, folder, connect) as connection, connection:
                yield cls(connection)

    def create(self, tables):
        for statement in ("DROP DATABASE IF EXISTS coach", "CREATE DATABASE coach CHARACTER SET utf8mb4", "USE coach"):
            self.run(statement)
        for table, columns in tables.items():
            self.run(f"CREATE TABLE `{table}` ({', '.join(f'`{name}` {kind}' for name, kind in columns.items())})")

    def fill(self, given):
        for table, rows in given.items():
            self.run(f"DELETE FROM `{table}`")
            if rows:
                self._cursor.executemany(f"INSERT INTO `{table}` VALUES ({', '.join(['%s'] * len(rows[0]))})", rows)

    def run(self, statement):
        try:
            self._cursor.execute(statement)
        except pymysql.MySQLError as error:
            raise RefusedError(str(error)) from None
        columns = [column[0] for column in self._cursor.description or ()]
        return {"columns": columns, "rows": [list(map(_plain, row)) for row in self._cursor.fetchall()]}


class Postgres:
    """Reached through psql, so every cell comes as text."""

    def __init__(self, folder):
        self._psql = [
            _postgres_folder() / "psql",
            "-XqU",
            "coach",
            "-h",
            folder,
            "--csv",
            "-P",
            "null=NULL",
            "postgres",
        ]

    @classmethod
    @contextlib.contextmanager
    def started(cls):
        with tempfile.TemporaryDirectory(prefix="postgres") as name:
            folder, programs = Path(name), _postgres_folder()
            how = {"cwd": folder}
            if os.geteuid() == 0:  # which it refuses to run as
                shutil.chown(folder, "nobody")
                how["user"] = "nobody"
            set_up = [programs / "initdb", "-NU", "coach", "-E", "UTF8", "--no-locale", "--locale-provider=icu"]
            subprocess.run([*set_up, "--icu-locale=en-US", "data"], check=True, capture_output=True, **how)
            server = cls(folder)
            command = [programs / "postgres", "-FD", "data", "-k", folder, "-h", "", "-c", "timezone=UTC"]
            with _running(command, folder, lambda: server.run("SELECT 1"), **how):
                yield server

    def create(self, tables):
        def own(kind):
            return "text" if kind.startswith("enum") else "timestamp" if kind == "datetime" else kind

        for table, columns in tables.items():
            self.run(f"CREATE TABLE {table} ({', '.join(f'{name} {own(kind)}' for name, kind in columns.items())})")

    def fill(self, given):
        def literal(cell):
            return "NULL" if cell is None else f"$${cell}$$"

        for table, rows in given.items():
            values = ", ".join(f"({', '.join(map(literal, row))})" for row in rows)
            self.run(f"DELETE FROM {table}; INSERT INTO {table} VALUES {values}")

    def run(self, statement):
        done = subprocess.run([*self._psql, "-c", statement], capture_output=True, text=True)
        if done.returncode:
            raise RefusedError(done.stderr)
        columns, *rows = list(csv.reader(io.StringIO(done.stdout))) or [[]]
        words = {"NULL": None, "t": 1, "f": 0}
        return {"columns": columns, "rows": [[words.get(cell, cell) for cell in row or [""]] for row in rows]}
