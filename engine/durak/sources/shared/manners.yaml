rules:
  common.turn, common.word, common.held:
    - {assumed: manners}
