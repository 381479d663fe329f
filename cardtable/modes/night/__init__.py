"""Card night: one party, many games. Every table with a phone at it is one."""
