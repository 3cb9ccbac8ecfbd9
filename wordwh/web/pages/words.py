"""Words: searching, one word's facts, the words to learn, and the opportunity map."""

from wordwh.errors import UserError
from wordwh.lists.names import chosen_dictionary
from wordwh.lists.stored import stored_spellings, words_typed_as
from wordwh.mentions import command
from wordwh.output.rows import Rows, records
from wordwh.vocabulary.learning import cards_text
from wordwh.vocabulary.relatives import similar_words
from wordwh.web.limits import SIMILAR_WORDS, WORD_ROWS
from wordwh.web.pages.page import Context, Page, Request
from wordwh.web.sealing import SealedJob
from wordwh.web.word_chances import WordChances

_SEARCHES = ("pattern", "anagram", "from", "only", "has", "length")


def _found(job: SealedJob, request: Request) -> Context:
    form = request.form
    page = form.number("page", 1, 10**9) or 1
    with job.holding() as job, job.reading() as warehouse:
        list_name = chosen_dictionary(warehouse, request.dictionary)
        rows = job.run(
            "find",
            form.text("pattern"),
            anagram=form.text("anagram"),
            from_rack=form.text("from"),
            only=form.text("only"),
            has=form.text("has"),
            length=form.text("length"),
            list_name=list_name,
        )
        chances = WordChances(warehouse, list_name)
    words = rows.arrow().slice((page - 1) * WORD_ROWS, WORD_ROWS).to_pylist()
    for it in words:
        it["why_never"] = None if it["probability"] else chances.why_never(it["word"])
    return {"words": words, "page": page, "has_more": len(rows) > page * WORD_ROWS}


def _looked_up(job: SealedJob, request: Request) -> Context:
    """One answer for the chosen list, and then every fact: for all lists, if none was chosen."""
    form, holdings = request.form, request.holdings
    text = form.text("word") or ""
    with job.holding() as job, job.reading() as warehouse:
        list_name = chosen_dictionary(warehouse, request.dictionary)
        stored_spellings(warehouse, text, [list_name])  # It refuses text that is not a word.
        holders = {name: words_typed_as(warehouse, name, text) for name in holdings.lists}
        words = holders.pop(list_name)
        context: Context = {"list_name": list_name, "others": [it for it in holders if holders[it]]}
        if words:
            own = job.run("word", text, list_name=list_name)
            chances = WordChances(warehouse, list_name)
            context["answers"] = [chances.of(it) | _plain_facts(own, it) for it in words]
            context["sources"] = _by_source(own)
        else:
            anagrams, near = similar_words(warehouse, [list_name], text)
            context["similar"] = {
                "Its anagrams": anagrams[:SIMILAR_WORDS],
                "Near spellings": near[:SIMILAR_WORDS],
            }
        if context["others"] and not form.has("list"):
            context["sources"] = _by_source(job.run("word", text))
    return context


def _plain_facts(facts: Rows, word: str) -> Context:
    """The facts that a list has only one of, by name, and the word's definitions."""
    own = [it for it in records(facts) if it["word"] == word]
    definitions = [it["note"] for it in own if it["fact"] == "definition"]
    return {"facts": {it["fact"]: it for it in own}, "definitions": definitions}


def _by_source(facts: Rows) -> dict[tuple[str, str], list[Context]]:
    sources: dict[tuple[str, str], list[Context]] = {}
    for fact in records(facts):
        sources.setdefault((fact["word"], fact["source"]), []).append(fact)
    return sources


def _to_learn(job: SealedJob, request: Request) -> Context:
    form, holdings, folder = request.form, request.holdings, request.folder
    avoid = form.choice("avoid", holdings.avoidable)
    asked = {
        "list_name": request.dictionary,
        "top": form.number("top", 1, 1000) or 50,
        "min_length": form.number("min-length", 1, 100),
        "known": form.choice("known", holdings.lists),
        "avoid": [avoid] if avoid else [],
        "player": form.text("player"),
        "against": [it for it in form.all("against") if it] if form.has("player") else [],
    }
    if folder:
        path = folder / f"words-to-learn-{form.choice('download', ['anki'])}.txt"
        path.write_bytes(cards_text(job, "anki", **asked).encode())
        return {"file": path}
    if form.has("cards"):
        return {"html": cards_text(job, "sheet", **asked)}
    return {"families": records(job.run("learn", **asked))}


def _map(job: SealedJob, request: Request) -> Context:
    from wordwh.web.word_map import word_map

    form, holdings = request.form, request.holdings
    if (run := form.choice("run", holdings.runs, holdings.run_of(form.text("list")))) is None:
        raise UserError(f"the map needs a run of boards. {command('simulate')} makes one.")
    if not form.has("run") and form.text("list") not in (None, holdings.runs[run]):
        job.note(f'The chosen list has no run, so this is a map of "{holdings.runs[run]}".')
    return {"map": word_map(job, run, holdings.runs[run])}


PAGES = {
    "/words": Page(
        "words.html",
        _found,
        _SEARCHES,
        "type a pattern, an anagram, a rack, some letters or a length.",
    ),
    "/word": Page("word.html", _looked_up, ("word",), "type a word."),
    "/words/learn": Page("learn.html", _to_learn, is_slow=True),
    "/words/map": Page("map.html", _map, is_slow=True, is_search=True),
}
