"""The screens of a card night. Loaded only when one begins."""
