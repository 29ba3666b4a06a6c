include: [manners, modern]
names:
  game-perevodnoy:
    - {stated: perevodnoy-name, at: [article transfer, compilation 8.9]}
  game-perevodnoy.alias:
    - {stated: perevodnoy-alias, at: pagat-perevodnoy whole}
