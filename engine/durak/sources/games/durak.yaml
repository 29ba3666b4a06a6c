include: [manners, modern]
names:
  game-durak:
    - {stated: durak-name, at: article opening}
    - {coined: durak-modern, at: article opening}
