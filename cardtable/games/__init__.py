"""The games: options, rules, plain bots and wording, one folder each."""
