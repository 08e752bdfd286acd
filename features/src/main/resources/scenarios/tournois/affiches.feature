# language: fr
Fonctionnalité: Un tournoi tel que son affiche l'annonce
  Les joueurs J1, J2… sont nommés du plus fort au plus faible, et placés ainsi.

  Scénario: Midlands : une consolante de six tours, fermée aux perdants du principal
    Étant donné un tournoi "suisse puis tableau" de 64 joueurs, avec :
      | rondes                                 | 4                                        |
      | qualifiés                              | 16                                       |
      | tableau                                | principal, consolante et dernière chance |
      | les autres jouent                      | oui                                      |
      | la consolante prend                    | personne                                 |
      | la dernière chance prend               | 2                                        |
      | la dernière chance prend au principal  | 1                                        |
      | longueur                               | 11                                       |
      | Système suisse : longueur              | 7                                        |
      | Consolante : longueur                  | 7                                        |
      | Dernière chance : longueur             | 3                                        |
    Quand les favoris gagnent jusqu'au bout, sans que le directeur intervienne
    Alors le tournoi s'est joué ainsi :
      | Système suisse    | 64 | 7, 7, 7, 7          |
      | Tableau principal | 16 | 11, 11, 11, 11      |
      | Consolante        | 48 | 7, 7, 7, 7, 7, 7    |
      | Dernière chance   | 40 | 3, 3, 3, 3, 3, 3    |
    Et personne n'a joué à la fois dans "Tableau principal" et dans "Consolante"

  Scénario: Carnac : trois victoires qualifient, puis deux tableaux, Or et Argent
    Sur 32 joueurs, 4 se qualifient à la troisième ronde, 6 à la quatrième et 6 à la cinquième.

    Étant donné un tournoi "suisse puis tableau" de 32 joueurs, avec :
      | victoires                 | 3      |
      | défaites                  | 3      |
      | les autres jouent         | oui    |
      | longueur                  | 7      |
      | Tableau principal : nom   | Or     |
      | Consolante : nom          | Argent |
    Quand les favoris gagnent jusqu'au bout, sans que le directeur intervienne
    Alors le tournoi s'est joué ainsi :
      | Système suisse | 32 | 7, 7, 7, 7, 7 |
      | Or             | 16 | 7, 7, 7, 7    |
      | Argent         | 16 | 7, 7, 7, 7    |
    Et les bilans des rondes suisses sont "4 à 3-0, 6 à 3-1, 6 à 3-2, 6 à 2-3, 6 à 1-3, 4 à 0-3"
    Et personne n'a joué à la fois dans "Or" et dans "Argent"
    Et J1 gagne "Or"

  Scénario: Trois tableaux côte à côte ont chacun leur vainqueur
    Étant donné un tournoi "poules puis tableau" entre "A, B, C, D, E, F", avec :
      | poules                  | 1      |
      | qualifiés               | 2      |
      | les autres jouent       | oui    |
      | deuxième tableau        | 2      |
      | Tableau principal : nom | Or     |
      | Consolante : nom        | Argent |
      | Dernière chance : nom   | Bronze |
    Quand les favoris gagnent jusqu'au bout, sans que le directeur intervienne
    Alors A gagne "Or"
    Et C gagne "Argent"
    Et E gagne "Bronze"
    Et le classement est "1 A, 2 B, 3 C, 4 D, 5 E, 6 F"

  Scénario: Nordic Open : les quatre derniers du principal et du repêchage se rejoignent en quarts de finale
    Étant donné un tournoi "principal et repêchage réunis" de 32 joueurs, avec :
      | survivants           | 4  |
      | longueur             | 13 |
      | Repêchage : longueur | 11 |
    Quand les favoris gagnent jusqu'au bout, sans que le directeur intervienne
    Alors le tournoi s'est joué ainsi :
      | Tableau principal | 32 | 13, 13, 13     |
      | Repêchage         | 28 | 11, 11, 11, 11 |
      | Phase finale      | 8  | 13, 13, 13     |
    Et le premier tour de "Phase finale" ne compte aucune revanche
    Et chacun a joué au moins 2 matchs

  Scénario: Milwaukee : qui perd son premier match joue la consolante, même après une exemption
    Étant donné un tournoi "principal et consolante" entre "A, B, C, D, E, F", avec :
      | la consolante prend | premier match |
    Quand C bat F
    Et D bat E
    Et D bat A
    Et B bat C
    Alors les matchs à jouer sont "B-D, A-E"
    Et C n'a pas de match à jouer
    Quand les favoris gagnent tous les matchs possibles
    Alors A gagne "Consolante"
    Et chacun a joué au moins 2 matchs
    Et le classement est "1 B, 2 D, 3 A, 3 C, 5 F, 6 E"

  Scénario: Une consolante réservée au premier tour ne prend pas l'exempt battu au deuxième
    Étant donné un tournoi "principal et consolante" entre "A, B, C, D, E, F", avec :
      | la consolante prend | 1 |
    Quand C bat F
    Et D bat E
    Et D bat A
    Alors les matchs à jouer sont "B-C, E-F"

  Plan du scénario: Cincinnati : les longueurs se comptent depuis la finale, quel que soit le nombre de joueurs
    Étant donné un tournoi "élimination directe" de <joueurs> joueurs, avec :
      | longueur                             | 5    |
      | Tableau principal : depuis la finale | 9, 7 |
    Quand les favoris gagnent jusqu'au bout, sans que le directeur intervienne
    Alors le tournoi s'est joué ainsi :
      | Tableau principal | <joueurs> | <longueurs> |

    Exemples:
      | joueurs | longueurs     |
      | 2       | 9             |
      | 7       | 5, 7, 9       |
      | 19      | 5, 5, 5, 7, 9 |
