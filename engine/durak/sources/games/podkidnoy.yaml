include: [manners, modern]
names:
  game-podkidnoy:
    - {stated: podkidnoy-name, at: article throw-in}
  game-podkidnoy.alias:
    - {stated: podkidnoy-alias, at: [afinogenov-mashenka act-2, pagat-podkidnoy whole]}
