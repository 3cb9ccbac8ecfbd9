"""Boards made to order: reading the order, making them, storing sets and printing them."""
