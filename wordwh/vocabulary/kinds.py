"""What is stored of the meanings of words."""

from wordwh.mentions import command
from wordwh.warehouse.kinds import Content, Kind

GLOSSARY = Kind(
    "glossary",
    "select distinct glossary_name from _store.definitions",
    (
        Content(
            "definitions",
            command("ingest definitions"),
            ("definitions_v1",),
            "vocabulary/status_of_glossaries",
        ),
    ),
)
