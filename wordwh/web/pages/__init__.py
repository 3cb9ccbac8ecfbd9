"""Every page, by its path. A module has what one part of the site asks of the warehouse."""

from wordwh.web.pages import (
    boggle,
    home,
    made_boards,
    play,
    players,
    saved_games,
    sql,
    views,
    wordle,
    words,
)

PAGES = {
    path: page
    for module in (home, views, sql, words, boggle, made_boards, play, wordle, saved_games, players)
    for path, page in module.PAGES.items()
}
