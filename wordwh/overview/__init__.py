"""Operations that span every subject: build, status, word and upkeep."""
