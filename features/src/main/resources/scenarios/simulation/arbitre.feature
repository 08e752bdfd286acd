# language: fr
@simulation
Fonctionnalité: Des milliers de parties sous l'œil d'un arbitre
  L'arbitre a sa propre lecture des règles. À chaque tour, il la compare à celle du jeu.

  Scénario: Cinq mille parties de salon
    Étant donné la graine 2026
    Quand l'arbitre suit 5 000 parties de salon jouées au hasard
    Alors aucune règle n'est enfreinte
    Et chaque règle de R01 à R19 a été mise à l'épreuve

  Scénario: Cinq mille parties avec l'ouverture des fédérations
    Quand l'arbitre suit 5 000 parties jouées au hasard avec les dés d'ouverture
    Alors aucune règle n'est enfreinte
    Et chaque règle de R01 à R19 a été mise à l'épreuve

  Scénario: Trois cents matchs, aux options tirées au sort
    Quand l'arbitre suit 300 matchs joués au hasard
    Alors aucune règle n'est enfreinte
    Et chaque règle de R21 à R25 a été mise à l'épreuve
