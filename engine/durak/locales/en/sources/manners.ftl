note-manners = No description of a card game needs to say this. We state it so that every refused move has a rule.
