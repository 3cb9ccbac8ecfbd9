"""Limits on input, set well above real use. docs/limits.md gives the reasons."""

MEGABYTE = 1_000_000

MAX_WORD_LENGTH = 100
MAX_NAME_LENGTH = 200
MAX_DEFINITION_LENGTH = 10_000
MAX_ENTRIES = 10_000_000
MAX_TABLE_ROWS = 2_000_000_000
MAX_IMPORTED_BOARDS = 100_000_000
MAX_LINE_LENGTH = 10_000_000

MAX_FILE_BYTES = 250 * MEGABYTE
# Boards and occurrence rows are streamed, so only the disk bounds them.
MAX_STREAMED_FILE_BYTES = 50_000 * MEGABYTE
# Guessing an encoding holds the whole file in memory. A larger file is taken for UTF-8.
MAX_GUESSED_BYTES = 100 * MEGABYTE
MAX_GZIP_RATIO = 200
MAX_SHEET_CELLS = 50_000_000

MAX_DOWNLOAD_SECONDS = 600
MAX_SILENT_SECONDS = 30
