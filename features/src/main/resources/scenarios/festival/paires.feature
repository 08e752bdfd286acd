# language: fr
Fonctionnalité: Les paires
  Une paire s'écrit "A+B". Elle porte ensuite le nom de l'un ou l'autre de ses joueurs.

  Scénario: Une paire joue comme un seul participant
    Étant donné un tournoi "élimination directe" entre "A+B, C+D, E+F, G+H"
    Quand B bat G
    Et E bat D
    Et A bat F
    Alors le classement est "1 A / B, 2 E / F, 3 C / D, 3 G / H"

  Scénario: Une paire n'est pas appelée tant que l'un de ses joueurs joue ailleurs
    Étant donné un festival de 4 tables
    Et l'épreuve "Open" entre "B, X"
    Et l'épreuve "Double" entre "A+B, C+D"
    Alors à 10:00 on appelle "B-X"

  Scénario: Aucun des deux n'est appelé ailleurs tant que la paire joue
    Étant donné un festival de 4 tables
    Et l'épreuve "Double" entre "A+B, C+D"
    Et l'épreuve "Jackpot" entre "B, X"
    Alors à 10:00 on appelle "A / B-C / D"

  Scénario: Personne ne joue dans deux paires
    Étant donné des inscriptions par paires, pour 4 places
    Quand "A+B, B+C" s'inscrivent
    Alors c'est refusé, avec un message qui contient "déjà un partenaire"

  Scénario: Un joueur seul en nomme un autre, qui était seul aussi
    Étant donné des inscriptions par paires, pour 4 places
    Quand "A, B, C, A+C" s'inscrivent
    Alors les inscrits sont "A / C, B"

  Scénario: Les joueurs restés seuls sont appariés par tirage au sort
    Étant donné des inscriptions par paires, pour 4 places
    Quand "A+B, C, D" s'inscrivent
    Et les joueurs seuls sont appariés au sort
    Alors les inscrits sont "A / B, C / D"

  Scénario: Le sort ne laisse personne sans partenaire
    Étant donné des inscriptions par paires, pour 4 places
    Quand "A+B, C" s'inscrivent
    Et les joueurs seuls sont appariés au sort
    Alors c'est refusé, avec un message qui contient "sans partenaire"

  Scénario: Celui dont le partenaire se désinscrit garde sa place
    Étant donné des inscriptions par paires, pour 4 places
    Quand "A+B, C+D" s'inscrivent
    Et A se désinscrit
    Alors les inscrits sont "B, C / D"

  Scénario: Un partenaire est remplacé, et la paire garde ses résultats
    Étant donné un tournoi "élimination directe" entre "A+B, C+D, E+F, G+H"
    Quand A bat G
    Et Z remplace B dans sa paire
    Et C bat E
    Alors les matchs à jouer sont "A / Z-C / D"
