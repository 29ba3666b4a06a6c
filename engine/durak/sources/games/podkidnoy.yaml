include: [manners, modern]
names:
  set-two-against-two.alias:
    - {untraced: modern-pair-on-pair}
  set-two-against-two:
    - {stated: modern-teams, at: [rozaliev-1991 excerpt, pagat-podkidnoy whole]}
  game-podkidnoy:
    - {stated: podkidnoy-name, at: article throw-in}
  game-podkidnoy.alias:
    - {stated: podkidnoy-alias, at: [afinogenov-mashenka act-2, pagat-podkidnoy whole]}
