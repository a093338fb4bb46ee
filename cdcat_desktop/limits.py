"""Sizes past which input is refused before any work is done."""

MAX_ATTRIBUTES = 15
MAX_ATTRIBUTES_PER_ITEM = 10
MAX_BANK_BYTES = 200_000_000
