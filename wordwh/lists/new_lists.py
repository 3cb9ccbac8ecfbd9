"""Making lists that are ready to store: from a file or a query."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from hashlib import sha256
from typing import Any

from duckdb import DuckDBPyRelation

from wordwh.errors import UsageError, UserError, some_of
from wordwh.limits import MAX_ENTRIES
from wordwh.lists.names import list_names
from wordwh.lists.same_letters import with_same
from wordwh.lists.stored import NewList, list_spelling
from wordwh.mentions import flag
from wordwh.options import File
from wordwh.sources.formats import too_many_rows
from wordwh.sources.source import open_source
from wordwh.sources.weights import WeightCell, collect_weights, read_weights
from wordwh.sources.words import ReadOptions, collect_words, read_words
from wordwh.spelling import Spelling
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import checked_name
from wordwh.warehouse.user_sql import is_named_in, is_table, last_result, plain


def language_code(text: str) -> str:
    code = text.strip().lower().replace("_", "-")
    if not re.fullmatch("[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}", code):
        raise UserError(f'{flag("--language")} takes a code such as en, fr or pt-BR, not "{text}".')
    return code


def read_options(
    column: str | int | None,
    encoding: str | None,
    fold_accents: bool,
    skip_capitalised: bool,
    language: str,
    keep: str | None = None,
    same: Sequence[str] = (),
) -> ReadOptions:
    if keep is not None and not fold_accents:
        raise UsageError(
            f"{flag('--keep')} needs {flag('--fold-accents')}, or no letter is folded."
        )
    named, code = None if column is None else str(column), language_code(language)
    kept = "" if keep is None else _kept_letters(keep, code)
    spelling = with_same(Spelling.for_new_list(code, fold_accents, kept), same)
    return ReadOptions(
        named, encoding, fold_accents, skip_capitalised, code, spelling.keep, spelling.same
    )


def _kept_letters(text: str, language: str) -> str:
    """In order, and only those that folding would change, so that equal rules compare equal."""
    folding = Spelling.for_new_list(language, fold_accents=True)
    letters = sorted(set(re.sub(r"[\s,]", "", folding.lower(text))))
    kept = [it for it in letters if folding.stored(it) != it]
    if not kept or not all(it.isalpha() or it == "·" for it in letters):
        raise UserError(
            f"{flag('--keep')} takes letters that folding would change, such as ñ or åäö, "
            f'not "{text[:40]}".'
        )
    return "".join(kept)


def file_list(
    source: File,
    digest: str | None,
    name: str | None,
    options: ReadOptions,
    weights: str | None = None,
) -> NewList:
    """`weights` names a column of them."""
    with open_source(source, digest) as opened:
        name = checked_name(opened.name if name is None else name)
        entries = read_words(opened, options)
        return NewList(
            name=name,
            kind="dictionary",
            entries=entries,
            source=opened.origin,
            sha256=opened.sha256,
            language=options.language,
            parameters=given_options(options)
            | options.spelling.parameters
            | ({"weights": weights} if weights else {}),
            weights=None if weights is None else read_weights(opened, options, entries, weights),
        )


def lists_queried(warehouse: Warehouse, sql: str, parameters: Mapping[str, Any]) -> list[str]:
    """The lists that a query names, or all of them if it names none."""
    names = list_names(warehouse)
    return [name for name in names if is_named_in(name, sql, parameters)] or names


def query_list(
    warehouse: Warehouse,
    name: str,
    sql: str,
    parameters: Mapping[str, Any],
    column: str | None,
    language: str | None,
    weights: str | None = None,
) -> NewList:
    """Unless told, it takes its language from the lists that it draws on, and their spelling."""
    rows, _ = last_result(warehouse, sql, parameters, may_write=False)
    if rows is None:
        raise UserError("the query gives no rows. End it with a select that gives words.")
    parents = {list_spelling(warehouse, it) for it in lists_queried(warehouse, sql, parameters)}
    languages = sorted({it.language for it in parents}) or ["en"]
    if language is None and len(languages) > 1:
        raise UserError(f"give the list's {flag('--language')}: {some_of(languages)}.")
    is_folded = {it.fold_accents for it in parents} == {True}
    kept = {letter for it in parents for letter in it.keep}
    # Only what they all say: one list's ß=ss is no reason to change another's words.
    same = set.intersection(*(set(it.same.split()) for it in parents)) if parents else set()
    options = ReadOptions(
        column=column,
        same=" ".join(sorted(same, key=lambda pair: (-pair.index("="), pair))),
        fold_accents=is_folded,
        keep="".join(sorted(kept)) if is_folded else "",
        language=languages[0] if language is None else language_code(language),
    )
    recorded = {key: "a table" if is_table(it) else plain(it) for key, it in parameters.items()}
    texts, *weight_texts = _values(rows, column, weights)
    entries = collect_words(texts, options)
    new = NewList(
        name=checked_name(name),
        kind="query",
        entries=entries,
        source=sql,
        sha256=sha256(sql.encode()).hexdigest(),
        language=options.language,
        parameters=given_options(options)
        | options.spelling.parameters
        | ({"param": recorded} if parameters else {}),
    )
    if weights is None:
        return new
    pairs = enumerate(zip(texts, *weight_texts, strict=True), 1)
    cells = (WeightCell(number, text or "", weight or "") for number, (text, weight) in pairs)
    return replace(
        new,
        weights=collect_weights(cells, options, entries, "the query, row"),
        parameters={**new.parameters, "weights": weights},
    )


def _values(
    rows: DuckDBPyRelation, column: str | None, weights: str | None
) -> list[list[str | None]]:
    """The column of words as text, and then that of weights if one is named."""
    names = [name.lower() for name in rows.columns]
    others = [name for name in names if name != (weights or "").lower()]
    wanted = {"--weights": weights} if weights is not None else {}
    wanted["--column"] = column or (others[0] if len(others) == 1 else "word")
    for option, name in wanted.items():
        if name.lower() not in names:
            raise UserError(
                f'the query has no column named "{name.lower()}". Pick one with {flag(option)}: '
                f"{some_of(rows.columns)}."
            )
    places = [names.index(name.lower()) + 1 for name in reversed(wanted.values())]
    texts = rows.select(", ".join(f"#{it}::varchar" for it in places)).limit(MAX_ENTRIES + 1)
    table = texts.to_arrow_table()
    if len(table) > MAX_ENTRIES:
        raise too_many_rows("the query", MAX_ENTRIES)
    return [list(values.to_pylist()) for values in table.columns]


def given_options(options: Any) -> dict[str, Any]:
    """The fields of a dataclass that are set, as loads_v1 records them."""
    return {name: value for name, value in asdict(options).items() if value}
