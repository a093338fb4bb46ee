"""Reading and writing students, banks, sittings and answers."""

import hashlib
import uuid
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from pydantic import TypeAdapter

from cdcat_desktop.adaptive.design import Design
from cdcat_desktop.adaptive.stopping import StopReason
from cdcat_desktop.banks.bank import Bank
from cdcat_desktop.banks.file import pack_bank, unpack_bank
from cdcat_desktop.classroom.database import Database
from cdcat_desktop.classroom.records import Answer, Sitting, StoredBank
from cdcat_desktop.errors import UserError
from cdcat_desktop.files import data_folder
from cdcat_desktop.names import name_key

_DESIGN = TypeAdapter(Design)
_read_design = lru_cache(_DESIGN.validate_json)


class Store:
    def __init__(self, path: Path | None = None) -> None:
        self._database = Database(path or data_folder() / "classroom.sqlite")

    def add_bank(self, bank: Bank, name: str) -> str:
        """Keep a copy, unless this very version is kept already, and return its id."""
        content = pack_bank(bank)
        bank_id = hashlib.sha256(content).hexdigest()
        with self._database.transaction() as db:
            db.execute(
                "INSERT OR IGNORE INTO banks VALUES (?, ?, ?, ?, ?)",
                (bank_id, name, bank.is_simulated, _now(), content),
            )
        return bank_id

    def banks(self) -> list[StoredBank]:
        """The newest first."""
        with self._database.transaction() as db:
            rows = db.execute("SELECT id, name, simulated, added_at FROM banks ORDER BY rowid DESC").fetchall()
        return [StoredBank(key, name, bool(flag), datetime.fromisoformat(added)) for key, name, flag, added in rows]

    def usual_bank_id(self) -> str:
        """The bank of the latest sitting, or else the newest bank."""
        with self._database.transaction() as db:
            latest = db.execute("SELECT bank_id FROM sittings ORDER BY rowid DESC LIMIT 1").fetchone()
        return str(latest[0]) if latest else self.banks()[0].id

    def bank(self, bank_id: str) -> Bank:
        with self._database.transaction() as db:
            name, content = db.execute("SELECT name, content FROM banks WHERE id = ?", (bank_id,)).fetchone()
        return unpack_bank(content, f'The stored copy of "{name}"')

    def student_names(self) -> list[str]:
        with self._database.transaction() as db:
            return sorted((name for (name,) in db.execute("SELECT name FROM students")), key=name_key)

    def start_sitting(self, student: str, bank_id: str, design: Design) -> str:
        """A name that is already known, in any letter case, is that student."""
        if not student.strip():
            raise UserError("Type the student's name, or pick one from the list.")
        sitting_id = uuid.uuid4().hex
        with self._database.transaction() as db:
            known = {name_key(name): key for key, name in db.execute("SELECT id, name FROM students")}
            student_id = known.get(name_key(student), uuid.uuid4().hex)
            db.execute("INSERT OR IGNORE INTO students VALUES (?, ?)", (student_id, student.strip()))
            db.execute(
                "INSERT INTO sittings VALUES (?, ?, ?, ?, ?, ?)",
                (sitting_id, student_id, bank_id, _DESIGN.dump_json(design).decode(), _now(), StopReason.RUNNING.name),
            )
        return sitting_id

    def add_answer(self, sitting_id: str, position: int, answer: Answer) -> None:
        with self._database.transaction() as db:
            db.execute(
                "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?)",
                (sitting_id, position, answer.item, answer.choice, answer.is_right, _now()),
            )

    def finish_sitting(self, sitting_id: str, reason: StopReason) -> None:
        with self._database.transaction() as db:
            db.execute("UPDATE sittings SET stop_reason = ? WHERE id = ?", (reason.name, sitting_id))

    def answers(self, sitting_id: str) -> list[Answer]:
        with self._database.transaction() as db:
            rows = db.execute(
                "SELECT item, choice, is_right FROM answers WHERE sitting_id = ? ORDER BY position", (sitting_id,)
            )
            return [Answer(item, choice, bool(is_right)) for item, choice, is_right in rows]

    def sitting(self, sitting_id: str) -> Sitting:
        return self._sittings("WHERE sittings.id = ?", sitting_id)[0]

    def sittings(self) -> list[Sitting]:
        """The newest first."""
        return self._sittings("ORDER BY sittings.rowid DESC")

    def _sittings(self, clause: str, *values: str) -> list[Sitting]:
        with self._database.transaction() as db:
            rows = db.execute(
                f"""SELECT sittings.id, students.name, bank_id, design, started_at, stop_reason,
                        (SELECT count(*) FROM answers WHERE sitting_id = sittings.id)
                    FROM sittings JOIN students ON students.id = student_id {clause}""",
                values,
            ).fetchall()
        banks = {bank.id: bank for bank in self.banks()}
        return [
            Sitting(key, name, banks[bank], _read_design(design), datetime.fromisoformat(began), StopReason[why], count)
            for key, name, bank, design, began, why, count in rows
        ]


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
