"""The computer's side of a table with phones. Loaded only for a phone seat."""
