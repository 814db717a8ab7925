import csv
import io
import re
import unicodedata

import openpyxl
import pytest

from giftgenius.domain.errors import InvalidInputError


def european(text):
    out = io.StringIO()
    for row in csv.reader(io.StringIO(text)):
        csv.writer(out, delimiter=";").writerow(re.sub(r"^(\d+)\.(\d+)$", r"\1,\2", cell) for cell in row)
    return out.getvalue()


WAYS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "bare CR": lambda text: text.replace("\n", "\r"),
    "decimal commas": european,
    "title above": lambda text: f'Spring "list\n\nExported:,today\n{text}',
    "separator line": lambda text: f"sep=;\n{european(text)}",
    "loud header": lambda text: text[: text.index("\n")].upper().replace("_", " ") + text[text.index("\n") :],
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "blank rows": lambda text: text.replace("\n", "\n,,,\n\n"),
}


@pytest.mark.parametrize("name", ["plain.csv", "shopify.csv", "woocommerce.csv", "magento.csv", "eccube.csv"])
@pytest.mark.parametrize("way", WAYS)
def test_a_file_saved_another_way_gives_the_same_products(read, sample, name, way):
    assert read(WAYS[way](sample(name)))[0] == read(sample(name))[0]


def test_a_workbook_gives_the_same_products_from_whichever_sheet_has_them(read, sample):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Products")
    sheet.append(["Our range"])
    for row in csv.reader(io.StringIO(sample("plain.csv"))):
        sheet.append([None, *(float(c) if re.fullmatch(r"[\d.]+", c) else c or None for c in row)])
    book.save(saved)
    assert read(saved.getvalue(), "products.xlsx")[0] == read(sample("plain.csv"))[0]


def test_shift_jis_needs_no_option(read):
    products, _ = read("id,title,price\n1,抹茶,\\1200\n".encode("cp932"))
    assert (products["1"].title, products["1"].price.currency) == ("抹茶", "JPY")


def test_western_text_that_is_valid_shift_jis_is_never_read_as_kanji(read):
    content = "id,title,price\n1,Vase élégant,12\n".encode("cp1252")
    assert content.decode("cp932")
    with pytest.raises(InvalidInputError, match="name its encoding"):
        read(content)
    assert read(content, encoding="cp1252")[0]["1"].title == "Vase élégant"


def test_other_column_names_can_be_mapped_and_outrank_the_standard_ones(read):
    columns = {"Nr": "id", "Artikel": "title", "Brutto": "price"}
    products, _ = read("Nr;Artikel;Price;Brutto\n1;Tasse;8,00;9,52\n", columns=columns)
    assert (products["1"].title, products["1"].price.amount) == ("Tasse", 952)


def test_each_skipped_row_is_named_by_its_line_in_the_file(read):
    rows = [
        'a,"Two\nlines",5',
        "b,Mug,free",
        "a,Again,6",
        ",Nameless,7",
        "c,Cup, saucer,8",
        "d,,9",
        "e,Pot,-3",
    ]
    products, file = read("\n".join(["id,title,price", *rows]))
    reasons = {4: '"free"', 5: "line 2", 6: "no id", 7: "more cells", 8: "no title", 9: "negative"}
    assert list(products) == ["a"]
    assert [row.line for row in file.skipped] == list(reasons)
    assert all(reasons[row.line] in row.reason for row in file.skipped)


def test_a_repeated_id_never_lends_its_price_to_another_rows_title(read):
    assert list(read("id,title,price\na,Clock,tbd\na,Pencil,1\nb,Cup,2\n")[0]) == ["b"]


def test_control_characters_scripts_and_odd_links_are_left_out(read):
    row = "a,Mu\x00g <Limited> R&D,5,<p>Tall<script>x()</script></p>,javascript:x(),http://a.example/a b"
    mug = read(f"id,title,price,description,url,image_url\n{row}")[0]["a"]
    assert (mug.title, mug.description, mug.url) == ("Mug <Limited> R&D", "Tall", None)
    assert mug.image_url == "http://a.example/a%20b"


def test_one_bad_json_line_is_only_a_skipped_row(read):
    lines = ['{"id": "a",', '{"id": "b", "title": "Cup \\ud800", "price": 2}', '{"x":' * 30 + "1" + "}" * 30]
    products, file = read("\n".join(lines), "products.jsonl")
    assert (products["b"].title, [row.line for row in file.skipped]) == ("Cup", [1, 3])


REFUSED = {
    "is empty": "\n \n",
    "only a header": "id,title,price\n",
    "no column for price": "id,title,cost\n1,Mug,4\n",
    'line 2: the price "ask"': "id,title,price\n1,Mug,ask\n",
    "quote opened on line 2": 'id,title,price\n1,"Mug,4\n2,Cup,5\n3,"Pot",6\n',
    "cell is over the limit": "id,title,price\n1," + "x" * 1_000_001 + ",4\n",
    "Line 1 is over the limit": "x" * 4_000_001,
    "declares entities": '<!DOCTYPE rss [<!ENTITY a "b">]><rss><item><id>&a;</id></item></rss>',
    "not valid XML": "<rss><item><id>1</item></rss>",
    "XML is nested": "<rss><item>" + "<a>" * 50,
    "it is nested": '[{"a":' * 100_000,
    "holds no products": '{"products": []}',
    "damaged workbook": b"PK\x03\x04 and then nothing",
    "old or password-protected": b"\xd0\xcf\x11\xe0\xa1\xb1",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(read, cause):
    with pytest.raises(InvalidInputError, match=cause):
        read(REFUSED[cause])
