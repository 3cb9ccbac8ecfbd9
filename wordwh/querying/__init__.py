"""Operations that hand over the views themselves: sql, export and views."""
