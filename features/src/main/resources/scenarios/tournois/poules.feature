# language: fr
Fonctionnalité: Les poules et la qualification

  @T06
  Scénario: Les qualifiés d'une poule sont répartis dans les quatre quarts
    Étant donné un tournoi "poules puis tableau" entre "A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P", avec :
      | poules    | 4 |
      | qualifiés | 4 |
    Et les favoris gagnent tous les matchs possibles
    Quand le directeur lance la suite
    Alors chaque quart du tableau réunit des joueurs de poules différentes

  @T18
  Plan du scénario: Le directeur choisit ce que deviennent les matchs de celui qui quitte une poule
    Étant donné un tournoi "toutes rondes" entre "A, B, C"
    Et C bat A
    Et B bat A
    Quand <départ>
    Alors le classement est "<classement>"

    Exemples: Forfait pour la suite, ou tout annuler
      | départ                                 | classement    |
      | C se retire                            | 1 B, 2 C, 3 A |
      | C se retire et ses matchs sont annulés | 1 B, 2 A, 3 C |

  @T19
  Scénario: Trois joueurs qui se sont battus en rond sont ex æquo
    Étant donné un tournoi "toutes rondes" entre "A, B, C, D"
    Quand C bat A
    Et les favoris gagnent tous les matchs possibles
    Alors le classement est "1 A, 1 B, 1 C, 4 D"

  @T21
  Scénario: Un qualifié qui part peut être remplacé par le suivant de sa poule
    Étant donné un tournoi "poules puis tableau" entre "A, B, C, D"
    Et les favoris gagnent tous les matchs possibles
    Et le directeur lance la suite
    Quand B se retire
    Et le suivant de sa poule remplace B
    Alors les matchs à jouer sont "A-C"

  Scénario: Une égalité à cheval sur la qualification se joue en barrage
    Étant donné un tournoi "suisse puis tableau" entre "A, B, C, D", avec :
      | rondes     | 2        |
      | qualifiés  | 2        |
      | barrage    | oui      |
      | départages | Buchholz |
    Et ces rondes déjà jouées :
      | A-C, B-D |
      | A-B, C-D |
    Quand le directeur lance la suite
    Alors C a un match à jouer, en 1 point

  Scénario: Le vainqueur du barrage prend la dernière place qualificative
    Étant donné un tournoi "suisse puis tableau" entre "A, B, C, D", avec :
      | rondes     | 2        |
      | qualifiés  | 2        |
      | barrage    | oui      |
      | départages | Buchholz |
    Et ces rondes déjà jouées :
      | A-C, B-D |
      | A-B, C-D |
    Et le directeur lance la suite
    Quand C bat B
    Et le directeur lance la suite
    Alors les matchs à jouer sont "A-C"

  Scénario: Les éliminés de poules inégales sont classés par leur part de victoires, puis par leur place
    Étant donné un tournoi "poules puis tableau" entre "A, B, C, D, E, F, G", avec :
      | poules    | 2 |
      | qualifiés | 1 |
    Et les favoris gagnent tous les matchs possibles
    Et le directeur lance la suite
    Quand A bat B
    Alors le classement est "1 A, 2 B, 3 C, 4 D, 5 F, 6 E, 7 G"

  Scénario: Celui dont les matchs de poule sont annulés est classé dernier de tout le tournoi
    Étant donné un tournoi "poules puis tableau" entre "A, B, C, D, E, F, G", avec :
      | poules    | 2 |
      | qualifiés | 1 |
    Et D se retire et ses matchs sont annulés
    Et les favoris gagnent tous les matchs possibles
    Et le directeur lance la suite
    Quand A bat B
    Alors le classement est "1 A, 2 B, 3 C, 4 F, 5 E, 6 G, 7 D"
