# language: fr
Fonctionnalité: La salle

  @T22
  Scénario: Deux tournois se partagent les tables, et personne n'est appelé à deux endroits
    Étant donné un tournoi "élimination directe" entre "A, B, C, D"
    Et une salle de 3 tables, où un autre tournoi attend de jouer "A-X, Y-Z, V-W"
    Alors les tables, dans l'ordre, reçoivent "A-D, B-C, Y-Z"
