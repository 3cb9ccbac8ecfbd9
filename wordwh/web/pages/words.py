"""Words: searching, one word's facts, the words to learn, and the opportunity map."""

from wordwh.errors import UserError
from wordwh.mentions import command
from wordwh.output.rows import records
from wordwh.web.limits import WORD_ROWS
from wordwh.web.pages.page import Context, Page, Request
from wordwh.web.sealing import SealedJob

_SEARCHES = ("pattern", "anagram", "from", "length")


def _found(job: SealedJob, request: Request) -> Context:
    form = request.form
    page = form.number("page", 1, 10**9) or 1
    rows = job.run(
        "find",
        form.text("pattern"),
        anagram=form.text("anagram"),
        from_rack=form.text("from"),
        length=form.text("length"),
        list_name=request.dictionary,
    )
    words = rows.arrow().slice((page - 1) * WORD_ROWS, WORD_ROWS).to_pylist()
    return {"words": words, "page": page, "has_more": len(rows) > page * WORD_ROWS}


def _facts(job: SealedJob, request: Request) -> Context:
    sources: dict[tuple[str, str], list[Context]] = {}
    for fact in records(job.run("word", request.form.text("word"))):
        sources.setdefault((fact["word"], fact["source"]), []).append(fact)
    return {"sources": sources}


def _to_learn(job: SealedJob, request: Request) -> Context:
    form, holdings, _ = request
    rows = job.run(
        "learn",
        list_name=request.dictionary,
        top=form.number("top", 1, 1000) or 50,
        min_length=form.number("min-length", 1, 100),
        known=form.choice("known", holdings.lists),
    )
    return {"families": records(rows)}


def _map(job: SealedJob, request: Request) -> Context:
    from wordwh.web.word_map import word_map

    form, holdings, _ = request
    if (run := form.choice("run", holdings.runs, next(iter(holdings.runs), None))) is None:
        raise UserError(f"the map needs a run of boards. {command('simulate')} makes one.")
    return {"map": word_map(job, run)}


PAGES = {
    "/words": Page("words.html", _found, _SEARCHES),
    "/word": Page("word.html", _facts, ("word",)),
    "/words/learn": Page("learn.html", _to_learn, is_slow=True),
    "/words/map": Page("map.html", _map, is_slow=True, is_search=True),
}
