import pytest

from graders.model.errors import BadInput
from graders.readers.table import LARGEST_MIB, bare, number, parse_table, read_text


def read(tmp_path, data):
    path = tmp_path / "table.csv"
    path.write_bytes(data)
    return parse_table(path, read_text(path), lambda cells: "name" in map(bare, cells))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        'Name,Mark\n"Exemple, Zoé","7,5"\n',
        "NAME;mark\r\nExemple, Zoé;7,5\r\n;\r\n",
        "name\tMark\t\rExemple, Zoé\t7.5",
        'sep=;\nName\n\nMarks, by name, of the class;;\n;Name ; Mark\n;;\n; "Exemple, Zoé" ;7,50\n;-;-\n',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    table = read(tmp_path, text.encode(encoding))
    cells = [(row.at(table.column(["name"])), number(row.at(table.column(["mark"])))) for row in table.rows]
    assert cells == [("Exemple, Zoé", 7.5)]


def test_rows_know_their_line_and_short_ones_are_padded(tmp_path):
    table = read(tmp_path, b'name,note\nann,"two\nlines"\n\nbob\n')
    assert [(row.line, row.cells) for row in table.rows] == [(2, ("ann", "two\nlines")), (5, ("bob", ""))]


def test_there_is_no_table_without_its_header(tmp_path):
    assert read(tmp_path, b"a,b\n1,2\n") is None


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "is empty"),
        (b"PK\x03\x04", "is a workbook"),
        (b"name,mark\nan\0n,1", "is not text"),
        (b'name,mark\n"ann,1\nbob,2\n', "line 2: a quote"),
        (b"name,mark\nann,7,5\n", "line 2: the row has 3 cells and the header has 2"),
    ],
)
def test_a_broken_table_is_refused_with_its_cause(tmp_path, data, cause):
    with pytest.raises(BadInput, match=cause):
        read(tmp_path, data)


def test_a_file_that_is_absent_or_too_large_is_refused(tmp_path):
    with pytest.raises(BadInput, match="cannot be read"):
        read_text(tmp_path / "absent.csv")
    with pytest.raises(BadInput, match="over the limit"):
        read(tmp_path, bytes((LARGEST_MIB << 20) + 1))


def test_numbers_with_either_decimal_mark():
    assert [number(cell) for cell in ("20", ",5", "1 000,00", "1,000.00", "2.0E+01")] == [20, 0.5, 1000, 1000, 20]
    assert {number(cell) for cell in ("", "-", "nan", "1e999", "about 2", "e5")} == {None}
