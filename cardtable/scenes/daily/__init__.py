"""The daily deal: its calendar, and the result of a day."""
