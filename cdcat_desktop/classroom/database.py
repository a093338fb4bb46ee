"""The classroom's SQLite file: its schema, and transactions on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cdcat_desktop.errors import UserError
from cdcat_desktop.version import APP_NAME

# Entry n takes the schema from version n to n + 1. A released entry never changes.
_MIGRATIONS = [
    [
        "CREATE TABLE students (id TEXT PRIMARY KEY, name TEXT NOT NULL)",
        """CREATE TABLE banks (
            id TEXT PRIMARY KEY,  -- the SHA-256 of the content, so each version is a row of its own
            name TEXT NOT NULL,
            simulated INTEGER NOT NULL,
            added_at TEXT NOT NULL,
            content BLOB NOT NULL)""",
        """CREATE TABLE sittings (
            id TEXT PRIMARY KEY,
            student_id TEXT NOT NULL REFERENCES students,
            bank_id TEXT NOT NULL REFERENCES banks,
            design TEXT NOT NULL,
            started_at TEXT NOT NULL,
            stop_reason TEXT NOT NULL)""",
        """CREATE TABLE answers (
            sitting_id TEXT NOT NULL REFERENCES sittings,
            position INTEGER NOT NULL,
            item TEXT NOT NULL,
            choice TEXT,  -- NULL when the examiner marked it
            is_right INTEGER NOT NULL,
            answered_at TEXT NOT NULL,
            PRIMARY KEY (sitting_id, position))""",
    ]
]


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        with self.transaction() as db:
            db.execute("BEGIN IMMEDIATE")  # sqlite3 would not open one for changes of schema
            version = db.execute("PRAGMA user_version").fetchone()[0]
            if version > len(_MIGRATIONS):
                raise UserError(f"{path} was saved by a newer version of {APP_NAME}. Update the app to open it.")
            for number, statements in enumerate(_MIGRATIONS[version:], start=version + 1):
                for statement in statements:
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {number}")

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Commits on leaving. Each has its own connection, so any thread may call it."""
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path)) as db, db:
                db.execute("PRAGMA foreign_keys = ON")
                db.execute("PRAGMA synchronous = FULL")
                yield db
        except (sqlite3.Error, OSError) as error:
            raise UserError(
                f"The class records in {self._path} cannot be used: {error}. "
                "Check that the disk has room and that no other copy of the app is open, then try again."
            ) from error
