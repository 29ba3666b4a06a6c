note-durak-name = The article calls the game, and its loser, «дурак».
note-durak-modern = We add “Modern” to tell it from the old games.
