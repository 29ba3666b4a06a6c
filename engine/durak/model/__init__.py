"""The values that everything else speaks in: cards, hands, zones, moves, events, rules, messages and errors."""
