# language: fr
Fonctionnalité: Les inscriptions

  Scénario: Au-delà des places, on entre sur la liste d'attente dans l'ordre d'arrivée
    Étant donné des inscriptions pour 2 places
    Quand "A, B, C, D" s'inscrivent
    Alors les inscrits sont "A, B"
    Et la liste d'attente est "C, D"

  Scénario: Une place libérée va au premier de la liste d'attente
    Étant donné des inscriptions pour 2 places
    Quand "A, B, C, D" s'inscrivent
    Et A se désinscrit
    Alors les inscrits sont "B, C"
    Et la liste d'attente est "D"

  Scénario: S'inscrire deux fois ne donne ni deux places ni un meilleur rang
    Étant donné des inscriptions pour 2 places
    Quand "A, B, C, D, D, A" s'inscrivent
    Alors la liste d'attente est "C, D"

  Scénario: On peut quitter la liste d'attente
    Étant donné des inscriptions pour 2 places
    Quand "A, B, C, D" s'inscrivent
    Et C se désinscrit
    Alors les inscrits sont "A, B"
    Et la liste d'attente est "D"

  Scénario: Une paire attend une place entière, et un joueur seul prend la demi-place
    Étant donné des inscriptions par paires, pour 2 places
    Quand "A+B, C+D, E+F, G, H" s'inscrivent
    Et A se désinscrit
    Alors les inscrits sont "B, C / D, G"
    Et la liste d'attente est "E / F, H"

  Scénario: Un jackpot se tire dès qu'il est plein, et le suivant s'ouvre
    Étant donné un jackpot de 4 places
    Quand "A, B, C, D, E" s'inscrivent
    Alors 1 jackpot est tiré
    Et les inscrits sont "E"

  Scénario: Un jackpot incomplet attend
    Étant donné un jackpot de 4 places
    Quand "A, B, C" s'inscrivent
    Alors 0 jackpot est tiré

  Scénario: Un joueur d'un jackpot tiré peut s'inscrire au suivant
    Étant donné un jackpot de 2 places
    Quand "A, B, A, C" s'inscrivent
    Alors 2 jackpots sont tirés

  Scénario: Un perdant rachète une place gardée au tirage
    Étant donné des inscriptions pour 4 places
    Quand "A, B, C" s'inscrivent
    Et le tirage garde 1 place
    Et B bat C
    Et C se réinscrit
    Alors les matchs à jouer sont "A-C"

  Scénario: Celui qui fait face à une place gardée attend
    Étant donné des inscriptions pour 4 places
    Quand "A, B, C" s'inscrivent
    Et le tirage garde 1 place
    Et B bat C
    Alors A attend son adversaire

  Scénario: Une place gardée que personne ne prend devient une exemption
    Étant donné des inscriptions pour 4 places
    Quand "A, B, C" s'inscrivent
    Et le tirage garde 1 place
    Et B bat C
    Et le directeur clôt les recaves
    Alors les matchs à jouer sont "A-B"

  Scénario: Les places gardées se rencontrent entre elles plutôt que d'empêcher tout match
    Étant donné des inscriptions pour 8 places
    Quand "A, B, C, D, E, F, G, H" s'inscrivent
    Et le tirage garde 4 places
    Alors les matchs à jouer sont "A-H, D-E, B-G, C-F"
