import pytest
from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject

from giftgenius.domain.errors import InvalidInputError
from giftgenius.knowledge.files import read_documents
from giftgenius.knowledge.outline import width


@pytest.fixture
def read(tmp_path):
    def read(name, text=None, encoding="utf-8"):
        if text is not None:
            (tmp_path / name).write_bytes(text.encode(encoding))
        return read_documents(tmp_path / name, None)[0][0]

    return read


def write_pdf(path, lines, password=None):
    def dictionary(**entries):
        named = {k: NameObject(v) if isinstance(v, str) else v for k, v in entries.items()}
        return DictionaryObject({NameObject(f"/{name}"): value for name, value in named.items()})

    pdf = PdfWriter()
    page = pdf.add_blank_page(600, 800)
    font = dictionary(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica")
    page[NameObject("/Resources")] = dictionary(Font=dictionary(F1=font))
    content = ContentStream(None, pdf)
    content.set_data(
        f"BT /F1 12 Tf 14 TL 50 750 Td {''.join(f'({line}) Tj T* ' for line in lines)}ET".encode()
    )
    page.replace_contents(content)
    if password:
        pdf.encrypt(password)
    pdf.write(path)


def test_markdown_is_split_by_headings_and_questions_and_loses_its_markup(read):
    file = read(
        "help.md",
        "---\ncategory: help\nversion: 1.10\n---\n# Help\n## Returns\nWithin *14* days,\nunused.\n\n"
        "**Do you wrap?**\nYes, for [free](https://shop.example).\n\nQ: Are you open?\nA: Daily.\n",
    )
    assert (file.title, file.category, file.version) == ("Help", "help", "1.10")
    assert file.passages == [
        ("Returns", "Within 14 days, unused."),
        ("Do you wrap?", "Yes, for free."),
        ("Are you open?", "Daily."),
    ]


def test_html_keeps_the_content_and_leaves_menus_and_scripts(read):
    file = read(
        "faq.html",
        "<title>FAQ</title><nav>Up<svg></svg></nav><script>x()</script><details><summary>Do you <b>wrap</b>?"
        "</summary>Yes &amp; gladly.<!-- draft --><ul><li>Paper<li>Cloth</ul></details>",
    )
    assert (file.title, file.passages) == ("FAQ", [("Do you wrap?", "Yes & gladly.\n- Paper\n- Cloth")])


def test_a_passage_keeps_the_headings_above_it_and_unheaded_paragraphs_stay_apart(read):
    file = read("a.md", "# Help\nWe wrap.\n\nWe post.\n##\u3000Returns\n### Window\n14 days.\n\nUnused only.")
    assert file.passages == [
        ("Help", "We wrap."),
        ("Help", "We post."),
        ("Returns > Window", "14 days.\nUnused only."),
    ]


def test_each_row_of_a_table_makes_sense_alone(read):
    file = read("rates.md", "# Rates\n| Zone | Cost |\n|--|--|\n| Home | $4 |\n| Abroad | $15 |\n")
    assert file.passages == [("Rates", "Zone: Home; Cost: $4\nZone: Abroad; Cost: $15")]


def test_japanese_text_is_read_from_shift_jis_with_windows_line_ends(read):
    file = read("guide.txt", "【送料】\r\n全国一律\r\n500円です。\r\nQ. のしは？\r\nA. 無料です。", "cp932")
    assert (file.language, file.passages) == (
        "ja",
        [("送料", "全国一律500円です。"), ("のしは？", "無料です。")],
    )


@pytest.mark.parametrize("sentence", ["We answer within a day. ", "一日以内にお返事します。", "word "])
def test_a_long_section_is_cut_into_quotable_passages_and_nothing_is_lost(read, sentence):
    passages = [text for _, text in read("long.md", f"# Terms\n{sentence * 300}").passages]
    assert max(map(width, passages)) <= 700
    assert all(text.endswith(sentence.strip()) for text in passages)
    assert "".join(passages).count(sentence.strip()) == 300


def test_a_pdf_is_split_by_its_headings(read, tmp_path):
    lines = ["Returns", "Goods may be returned within 45", "days of delivery.", "Warranty", "Two years."]
    write_pdf(tmp_path / "terms.pdf", lines)
    assert read("terms.pdf").passages == [
        ("Returns", "Goods may be returned within 45 days of delivery."),
        ("Warranty", "Two years."),
    ]


@pytest.mark.parametrize(("lines", "password", "cause"), [([], None, "scan"), (["Hi."], "pw", "encrypted")])
def test_a_pdf_without_readable_text_is_refused_with_the_cause(read, tmp_path, lines, password, cause):
    write_pdf(tmp_path / "terms.pdf", lines, password)
    with pytest.raises(InvalidInputError, match=cause):
        read("terms.pdf")


REFUSED = {
    "not a readable PDF": ("a.pdf", "%PDF-1.4 and no more"),
    "not Markdown": ("a.docx", "x"),
    "has no text": ("a.md", "\n"),
    "over the limit of 2 MB": ("a.txt", "x" * 2_000_001),
    "nested": ("a.html", "<div>" * 300),
    "no file or folder": ("absent.md", None),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_document_that_cannot_be_used_is_refused_with_the_cause(read, cause):
    with pytest.raises(InvalidInputError, match=cause):
        read(*REFUSED[cause])
