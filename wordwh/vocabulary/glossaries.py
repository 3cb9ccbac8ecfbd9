"""Loading the user's own definitions. A glossary is one loaded file of them."""

from typing import Annotated

from wordwh.bundled import sql_file
from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.options import Encoding, File, Option, Replace, Sha256
from wordwh.output.rows import Receipt, rows_of
from wordwh.spelling import Spelling
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.dependencies import Stored, delete
from wordwh.warehouse.job import Job
from wordwh.warehouse.provenance import checked_name, record_load


def definitions(
    job: Job,
    file: Annotated[File, Option("A path, a URL, - for stdin, or WordNet's folder.", "FILE")],
    *,
    name: Annotated[str | None, Option("By default the file's name.", "NAME")] = None,
    language: Annotated[
        str | None, Option("Decides how capitals are lowered; by default your lists'.", "CODE")
    ] = None,
    column: Annotated[str | int | None, Option("The words' column: name or number.", "C")] = None,
    definition_column: Annotated[
        str | int | None, Option("Likewise, the definitions'.", "C")
    ] = None,
    encoding: Encoding = None,
    sha256: Sha256 = None,
    replace: Replace = False,
) -> Receipt:
    """Load your own definitions, for `word` and the cards of `learn`.

    The file is a table with the columns word and definition, a lexicon with a word and then its
    definition on each line, JSON keyed by word, or WordNet's data. Where several files define a
    word, the one loaded last is shown.

    Example: wordwh ingest definitions lexicon.txt
    """
    from wordwh.lists.new_lists import language_code
    from wordwh.sources.definitions import wordnet
    from wordwh.sources.definitions.reading import read_definitions
    from wordwh.sources.source import open_source

    language = _language_of_lists(job) if language is None else language_code(language)
    spelling = Spelling.for_new_list(language)
    with open_source(file, sha256, parts=wordnet.FILES) as source:
        read = read_definitions(source, spelling, encoding, column, definition_column)
    job.note(*read.notes)
    by_word, name = read.by_word, checked_name(read.name if name is None else name)
    with job.writing(create=True) as warehouse:
        with warehouse.transaction():
            if _is_stored(warehouse, name, by_word, replace):
                notes = [f'The glossary "{name}" is loaded already; nothing changed.']
            else:
                load_number = record_load(
                    warehouse,
                    command="ingest definitions",
                    target=name,
                    source=source.origin,
                    sha256=source.sha256,
                    parameters={"language": language},
                )
                delete(warehouse, Stored("glossary", name))
                columns = {"word": list(by_word), "definition": list(by_word.values())}
                warehouse.insert(
                    "definitions", columns, glossary_name=name, load_number=load_number
                )
                notes = [_loaded(warehouse, name, len(by_word))]
        return rows_of(warehouse.relation(sql_file("vocabulary/glossary_load"), name=name), *notes)


def _language_of_lists(job: Job) -> str:
    """The language that all the dictionaries have, or else English."""
    if not job.path.exists() or not job.path.stat().st_size:
        return "en"
    with job.reading() as warehouse:
        query = "select distinct language from _store.lists where kind = 'dictionary'"
        languages: list[str] = warehouse.column(query)
    return languages[0] if len(languages) == 1 else "en"


def _is_stored(warehouse: Warehouse, name: str, by_word: dict[str, str], replace: bool) -> bool:
    query = "select word, definition from _store.definitions where glossary_name = $name"
    stored = dict(warehouse.rows(query, name=name))
    if stored and stored != by_word and not replace:
        raise UserError(
            f'a different glossary is already named "{name}". Choose another {flag("--name")}, '
            f"or add {flag('--replace')}."
        )
    return stored == by_word


def _loaded(warehouse: Warehouse, name: str, count: int) -> str:
    shared = warehouse.value(sql_file("vocabulary/glossary_overlap"), name=name)
    overlap = f" It overrides earlier ones for {counted(shared, 'word')}." if shared else ""
    return f'Loaded {counted(count, "definition")} as the glossary "{name}".{overlap}'
