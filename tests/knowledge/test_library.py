import pytest

from giftgenius.domain.errors import InvalidInputError, NotFoundError
from giftgenius.knowledge.library import Knowledge

RETURNS = "# Returns\nYou can return a gift within 14 days.\n"


@pytest.fixture
def reopen(db, embedder, clock):
    return lambda model=embedder: Knowledge(db, model, clock, print)


@pytest.fixture
def knowledge(reopen):
    return reopen()


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return write


def quotes(knowledge, question="Can I return it?", **options):
    return [passage.text for passage in knowledge.search(question, **options)]


def test_the_demo_shop_answers_in_the_shoppers_language_or_not_at_all(knowledge):
    english, japanese = (knowledge.search("Do you gift wrap?", language=each)[0] for each in ("en", "ja"))
    assert (english.source, japanese.source) == ("gifts.md", "gifts.ja.md")
    assert "30 days" in quotes(knowledge, "What is your return policy?")[0]
    assert "worldwide" in quotes(knowledge, "Do you ship to Norway?")[0]
    for question in ("Do you price match?", "Do you deliver by drone?", "駐車場はありますか", "", "\x00?"):
        assert quotes(knowledge, question) == []


def test_the_first_document_displaces_the_demos_and_they_never_come_back(knowledge, reopen, write):
    assert all(document.demo for document in knowledge.documents())
    knowledge.add(write("returns.md", RETURNS))
    assert [document.name for document in knowledge.documents()] == ["returns.md"]
    knowledge.remove("returns.md")
    assert (reopen().documents(), quotes(knowledge)) == ([], [])
    with pytest.raises(NotFoundError):
        knowledge.remove("returns.md")


def test_a_shop_with_its_own_catalog_is_not_given_the_demos_policies(knowledge, write):
    knowledge._drop_demo()
    assert quotes(knowledge) == []
    knowledge.add(write("returns.md", RETURNS))
    knowledge._drop_demo()
    assert len(quotes(knowledge)) == 1


def test_a_changed_document_replaces_the_old_one_in_every_process(knowledge, reopen, write):
    knowledge.add(write("returns.md", RETURNS), category="policy", version="1")
    other = reopen()
    assert other.search("返品できますか", language="ja")[0].version == "1"
    assert knowledge.add(write("returns.md", RETURNS)).unchanged == ["returns.md"]
    assert knowledge.add(write("new/returns.md", RETURNS.replace("14", "60"))).replaced == ["returns.md"]
    [passage] = other.search("Can I return it?")
    assert ("60 days" in passage.text, passage.category, passage.version) == (True, "policy", None)


def test_a_translation_with_the_same_file_name_is_another_document(knowledge, write):
    knowledge.add(write("en/faq.md", RETURNS))
    assert knowledge.add(write("ja/faq.md", "# 返品\n14日以内に返品できます。")).added == ["ja/faq.md"]


def test_a_category_narrows_the_search(knowledge, write):
    knowledge.add(write("retail.md", RETURNS), category="Retail")
    knowledge.add(write("trade.md", RETURNS.replace("14", "7")), category="Trade")
    assert quotes(knowledge, category="trade") == ["You can return a gift within 7 days."]


def test_a_folder_is_added_whole_or_not_at_all(knowledge, write):
    knowledge._drop_demo()
    write("docs/logo.png", "")
    folder, broken = write("docs/a.md", RETURNS).parent, write("docs/b.pdf", "nonsense")
    with pytest.raises(InvalidInputError, match=r"b\.pdf"):
        knowledge.add(folder)
    assert knowledge.documents() == []
    broken.unlink()
    report = knowledge.add(folder)
    assert (report.added, report.skipped) == (["a.md"], ["logo.png"])


def test_another_embedding_model_indexes_the_documents_again(knowledge, reopen, embedder, write):
    class Longer:
        name = "longer"

        def embed(self, texts):
            return embedder.embed(texts).repeat(2, axis=1) / 2**0.5

    knowledge.add(write("returns.md", RETURNS))
    assert len(quotes(knowledge)) == 1
    assert quotes(reopen(Longer())) == quotes(knowledge)


def test_real_policies_are_quoted_with_their_source(knowledge, shared_data):
    knowledge.add(shared_data / "policies")
    found = knowledge.search("How long do I have to return something?")[0]
    assert (found.title, "within 30 days" in found.text) == ("Luma Delivery and Returns", True)
    assert quotes(knowledge, "Do you offer gift wrapping?") == []
