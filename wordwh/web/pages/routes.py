"""Every page, by its path."""

from wordwh.web.pages import boggle, home, puzzles, sql, views, wordle, words

PAGES = {
    path: page
    for module in (home, views, sql, words, boggle, puzzles, wordle)
    for path, page in module.PAGES.items()
}
