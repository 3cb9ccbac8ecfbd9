"""A list's stored weights."""

from wordwh.warehouse.connection import Warehouse


def list_weights(warehouse: Warehouse, list_name: str) -> list[float] | None:
    """The weight of each word, in the order of `list_words`. None if the list has no weights."""
    query = "select weight from _store.list_weights where list_name = $name order by word_id"
    return warehouse.column(query, name=list_name) or None
