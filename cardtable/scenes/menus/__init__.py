"""The screens around the table: set-up, rules, settings, statistics and the like."""
