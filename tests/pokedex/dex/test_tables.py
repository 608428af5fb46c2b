import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pokedex.dex import DexError
from pokedex.dex.cells import CellError, number_range, whole_number
from pokedex.dex.decoding import decode_text
from pokedex.dex.tables import (
    MAX_TABLE_BYTES,
    MAX_TABLE_ROWS,
    Heading,
    Layout,
    read_table,
    write_table,
)

PETS = Layout("pets", (Heading("Name", ("Nom",), True), Heading("Age"), Heading("Toys")))
CLEAN = "Name\tAge\tToys\nZoé\t3\t[ball, rope]\nCœur\t\t\n"
NOT_TEXT = "this is not text (it holds '\\x00'), or is cut short; save it as UTF-8"
ROWS = [
    {"Name": "Zoé", "Age": "3", "Toys": "[ball, rope]"},
    {"Name": "Cœur", "Age": "", "Toys": ""},
]


def read(data):
    return read_table("pets.txt", data if isinstance(data, bytes) else data.encode(), [PETS])


def cells(data):
    return [{title: row.cells[title] for title in ROWS[0]} for row in read(data).rows]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"])
def test_any_encoding_and_line_end_reads_the_same(encoding, line_end):
    data = CLEAN.replace("\n", line_end).encode(encoding)
    assert cells(data) == ROWS
    assert read(data).rows[1].place == "pets.txt, line 3"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Ñu (Mew)", "cp1252"),
        ("ÉÉÉ (Mew)\n", "cp1252"),
        ("Él™ (Mew)\n- Surf", "utf-8"),
        ('{"name": "溉厂霸供溉"}', "utf-8"),
        ("charset=windows-1252 Zoé", "utf-8"),
        ("\ufeffZoé", "utf-16-be"),
    ],
)
def test_a_short_or_unusual_text_is_not_taken_for_another_encoding(text, encoding):
    assert decode_text("file", text.encode(encoding)) == text.removeprefix("\ufeff")


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\t", ";"),
        CLEAN.replace("\t", ","),
        CLEAN + CLEAN.splitlines()[0],
        unicodedata.normalize("NFD", CLEAN),
        '"Name","Age","Toys"\n"Zoé", "3" ,"[ball,\nrope]"\n"Cœur"',
        "My pets, by name;;\n\n NOM ;âge;TOYS;\n;;;\n Zoé\xa0;3 ;[ball,  rope];\nCœur\n\n",
        "Toys\tRemarks\tAge\tName\n[ball, rope]\tbites\t3\tZoé\n\t\t\tCœur\n",
    ],
)
def test_an_untidy_table_reads_as_the_clean_one(text):
    assert cells(text) == ROWS


def test_a_cell_may_begin_with_a_quotation():
    assert cells('Name\tAge\tToys\n"Rex" II\t1\t')[0]["Name"] == '"Rex" II'


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        ("", ": no line is the header of a table of pets (Name)"),
        ("Name;Age;Toys;Agge", ", line 1: a table of pets has no column “Agge” (is it “Age”?)"),
        ("\nName;Nom;Toys", ", line 2: the column “Name” appears twice"),
        (CLEAN + '"Rex\t1\nMax\t2\n', ", line 4: a quote is never closed"),
        (CLEAN + "\0Rex", f", line 4: {NOT_TEXT}"),
        (CLEAN.encode("utf-16")[:-1], f", line 1: {NOT_TEXT}"),
        (CLEAN.encode("utf-16-le"), f", line 1: {NOT_TEXT}"),
        (b"PK\x03\x04", ": this is a workbook or an archive; save it as text or CSV"),
        (b"Zo\x81", ": this is not text in UTF-8, UTF-16 or Windows-1252, or is cut short"),
        (b" " * (MAX_TABLE_BYTES + 1), ": the file is larger than 2 MB"),
        (CLEAN + "Rex\n" * MAX_TABLE_ROWS, ": the table has more than 5000 rows"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_its_cause(data, fault):
    with pytest.raises(DexError) as refusal:
        read(data)
    assert refusal.value.faults == [f"pets.txt{fault}"]


def test_a_row_with_too_many_cells_is_a_fault_and_the_rest_are_read():
    table = read("Name,Age,Toys\nRex,1,ball,rope\nMax,2,\n")
    assert table.faults == ["pets.txt, line 2: “rope” is under no heading"]
    assert [row.cells["Name"] for row in table.rows] == ["Max"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.text("=+-@'\"[],;é1 ").map(lambda t: " ".join(t.split())), min_size=2, max_size=2)
)
def test_written_cells_are_never_formulas_and_read_back_unchanged(texts):
    data = write_table(["Name", "Age", "Toys"], [["Rex", *texts]])
    written = data.decode().splitlines()[1].split("\t")
    assert not any(cell.removeprefix('"').startswith(tuple("=+-@")) for cell in written)
    assert list(cells(data)[0].values()) == ["Rex", *texts]


@pytest.mark.parametrize("cell", ["5 - 10", "5-10", "5–10", "5 to 10", "5 à 10", "[5..10]"])
def test_ranges(cell):
    assert number_range(cell) == (5, 10)


@pytest.mark.parametrize(
    "cell", ["10-May", "May-10", "05-oct.", "5/10", "10/05/2026", "2026-05-10 00:00:00", "46152"]
)
def test_a_range_that_became_a_date_is_refused(cell):
    with pytest.raises(CellError, match="made a date"):
        number_range(cell)


@pytest.mark.parametrize("cell", ["1.5", "1,000", "1.000", "-3", "ten", "1.55E+01", "1E+999999"])
def test_a_doubtful_number_is_not_guessed(cell):
    with pytest.raises(CellError):
        whole_number(cell)


@pytest.mark.parametrize("cell", ["10", "+10", "10.0", "10,00", "1.0E+01", "1,00E+01", "1e1"])
def test_a_whole_number_as_a_spreadsheet_writes_it(cell):
    assert (whole_number(cell), number_range(cell)) == (10, (10, 10))
