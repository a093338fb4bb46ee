import zipfile

import pytest
from openpyxl import Workbook

from cdcat_desktop import UserError
from cdcat_desktop.jobs.inputs import open_q, open_responses
from cdcat_desktop.tables.responses import read_responses

CLEAN = "id,E1,E2,E3\nJosé,1,0,\n007,0,1,1\nNA,1,1,0\n"
WANTED = ["José", "007", "NA"], [[1, 0, -1], [0, 1, 1], [1, 1, 0]]


@pytest.fixture()
def read(write):
    source = open_q(write("item,A\nE1,1\nE2,1\nE3,1\n", "q.csv"))
    return lambda path: read_responses(open_responses(path), source)


def workbook(path, **sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


FORMS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "windows-1252": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "title and empty rows": "Grammar test\n\n" + CLEAN.replace("\n007", "\n,,,\n007") + "\n\n",
    "empty columns": "".join(f",{line},\n" for line in CLEAN.splitlines()),
    "case, spaces and order": " e3 , ID ,E2,e1\nNA, José ,0,1\n1,007,1,0\n0,NA,1,1\n",
    "other spellings": "id;E1;E2;E3\nJosé;1,0;FALSE;.\n007;0.0;true;1E+00\nNA;1;1;0\n",
    "row names from R": '"","E1","E2","E3"\n"José",1,0,NA\n"007",0,1,1\n"NA",1,1,0\n',
    "another name for id": CLEAN.replace("id", "Student"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_reads_like_the_clean_one(read, write, form):
    responses = read(write(FORMS[form]))
    assert (list(responses.ids), responses.scores.tolist()) == WANTED
    assert responses.notes == []


def test_a_workbook_with_a_title_and_other_sheets(read, tmp_path):
    rows = [["Results"], [], ["id", "E1", "E2", "E3"], ["José", 1, 0], ["007", False, 1.0, "1"], ["NA", 1, 1, 0]]
    responses = read(workbook(tmp_path / "r.xlsx", notes=[["read me"]], data=rows, q=[["item", "A"], ["E1", 1]]))
    assert (list(responses.ids), responses.scores.tolist()) == WANTED


def test_two_sheets_that_could_be_the_data_are_not_guessed_between(read, tmp_path):
    rows = [["id", "E1"], ["a", 1]]
    with pytest.raises(UserError, match='several sheets.*"spring" and "autumn"'):
        read(workbook(tmp_path / "r.xlsx", spring=rows, autumn=rows))


def test_a_workbook_with_a_score_changed_by_damage_is_refused(read, write, tmp_path):
    path = workbook(tmp_path / "r.xlsx", data=[["id", "E1"], ["a", 1]])
    with zipfile.ZipFile(path) as packed, zipfile.ZipFile(tmp_path / "stored.zip", "w") as stored:
        for member in packed.namelist():
            stored.writestr(member, packed.read(member))
    content = (tmp_path / "stored.zip").read_bytes()
    assert read(write(content, "r.xlsx")).scores[0, 0] == 1
    with pytest.raises(UserError, match="is damaged"):
        read(write(content.replace(b'"B2" t="n"><v>1', b'"B2" t="n"><v>0'), "r.xlsx"))


def test_other_columns_are_listed_as_unused_and_rows_without_ids_are_numbered(read, write):
    responses = read(write("E1,E2,E3,class\n1,0,1,7B\n0,0,1,7C\n"))
    assert list(responses.ids) == [1, 2]
    assert '"class"' in responses.notes[0]


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("", "r.csv", " is empty"),
        (" \n,,\n", "r.csv", " is empty"),
        ("id,E1,E2,E3\n", "r.csv", " has no data"),
        ("Title\n" + CLEAN.replace("0,1,1", "0,-99,1"), "r.csv", ', row 4, column "E2": "-99" is not a score'),
        (CLEAN.replace("0,1,1", "0,1"), "r.csv", ", row 3: it has fewer cells"),
        (CLEAN.replace("0,1,1", "0,1,1,1"), "r.csv", ", row 3: it has more cells"),
        (CLEAN.replace("007", '"007'), "r.csv", ", row 3: a quotation mark"),
        (CLEAN.replace("007", "NA"), "r.csv", ', row 4: the id "NA" is also in row 3'),
        (CLEAN.replace("E2", "E1"), "r.csv", ' has two columns called "E1"'),
        (CLEAN.replace("E2", ""), "r.csv", ': the column after "E1" has values but no name'),
        (CLEAN.replace(",", " "), "r.csv", " has only one column"),
        (b"PK\3\4\0\0\0\0", "r.csv", " is not a table"),
        (CLEAN, "r.xlsx", " is damaged"),
    ],
)
def test_a_bad_file_is_named_with_the_place_and_cause(read, write, content, name, cause):
    with pytest.raises(UserError, match=f"^{name}{cause}"):
        read(write(content, name))
