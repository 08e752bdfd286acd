# language: fr
Fonctionnalité: Les tableaux
  Les joueurs sont nommés du plus fort au plus faible, et placés en têtes de série.

  @T01
  Scénario: En double élimination à trois, le perdant qui tombe face à un exempt avance aussitôt
    Étant donné un tournoi "double élimination" entre "A, B, C"
    Quand B bat C
    Et A bat B
    Alors les matchs à jouer sont "B-C"

  @T01
  Scénario: En double élimination à sept, le perdant qui tombe face à un exempt avance aussitôt
    Étant donné un tournoi "double élimination" entre "A, B, C, D, E, F, G"
    Quand D bat E
    Et B bat G
    Et C bat F
    Et B bat C
    Alors les matchs à jouer sont "A-D, F-G, C-E"

  @T02
  Scénario: Un exempt face à une place encore inconnue attend
    Étant donné un tournoi "élimination directe" entre "A, B, C"
    Alors A attend son adversaire
    Et les matchs à jouer sont "B-C"

  @T03
  Plan du scénario: L'ordre de saisie ne change pas la destination des perdants
    Étant donné un tournoi "principal et consolante" entre "A, B, C, D, E, F, G, H"
    Quand <premier>
    Et <deuxième>
    Et <troisième>
    Et <dernier>
    Alors les matchs à jouer sont "A-D, B-C, E-H, F-G"

    Exemples: Deux ordres de saisie
      | premier | deuxième | troisième | dernier |
      | A bat H | D bat E  | B bat G   | C bat F |
      | C bat F | A bat H  | B bat G   | D bat E |

  @T04
  Scénario: Dans le tableau des perdants, on ne retrouve pas aussitôt celui que l'on vient de battre
    Étant donné un tournoi "double élimination" entre "A, B, C, D, E, F, G, H"
    Quand A bat H
    Et D bat E
    Et B bat G
    Et C bat F
    Et H bat E
    Et F bat G
    Et D bat A
    Et B bat C
    Alors les matchs à jouer sont "B-D, A-F, C-H"

  @T05
  Scénario: En double élimination, celui qui perd la finale sans avoir encore perdu a droit à une seconde finale
    Étant donné un tournoi "double élimination" entre "A, B"
    Quand A bat B
    Et B bat A
    Alors les matchs à jouer sont "A-B"

  @T05
  Scénario: La seconde finale d'une double élimination désigne le vainqueur
    Étant donné un tournoi "double élimination" entre "A, B"
    Et A bat B
    Et B bat A
    Quand A bat B
    Alors le classement est "1 A, 2 B"

  @T05
  Scénario: Sans l'option de seconde finale, la première finale désigne le vainqueur
    Étant donné un tournoi "double élimination" entre "A, B", avec :
      | seconde finale | non |
    Quand A bat B
    Et B bat A
    Alors le tournoi est terminé
    Et le classement est "1 B, 2 A"

  @T07
  Scénario: Corriger un vainqueur rouvre ce qui en dépend, dans tous les tableaux, et rien d'autre
    Étant donné un tournoi "principal et consolante" entre "A, B, C, D, E, F, G, H"
    Et les favoris gagnent tous les matchs possibles
    Quand on corrige : H a battu A 5 à 3
    Alors les matchs rouverts sont "A-D, A-B, E-H, C-E, D-F, C-D"
    Et les matchs à jouer sont "D-H, A-E"

  @T08
  Scénario: Corriger seulement le score ne change rien d'autre
    Étant donné un tournoi "élimination directe" entre "A, B, C, D"
    Et les favoris gagnent tous les matchs possibles
    Quand on corrige : A a battu D 9 à 4
    Alors les matchs rouverts sont ""
    Et le tournoi est terminé

  @T08
  Scénario: Un score corrigé qui n'atteint pas la longueur du match est refusé
    Étant donné un tournoi "élimination directe" entre "A, B, C, D"
    Et les favoris gagnent tous les matchs possibles
    Quand on corrige : A a battu D 4 à 2
    Alors c'est refusé, avec un message qui contient "match en 5 points"

  @T08
  Scénario: Un score que le videau ne permet pas d'atteindre est une faute de frappe
    Étant donné un tournoi "élimination directe" entre "A, B"
    Quand A bat B 55 à 3
    Alors c'est refusé, avec un message qui contient "28 points"

  @T09
  Scénario: La longueur d'un tour se modifie tant qu'il n'a pas commencé
    Étant donné un tournoi "élimination directe" entre "A, B, C, D, E"
    Et D bat E
    Quand le tour 2 du tableau principal passe en 9 points
    Alors A a un match à jouer, en 9 points

  @T09
  Scénario: La longueur d'un tour commencé ne se modifie plus
    Étant donné un tournoi "élimination directe" entre "A, B, C, D, E"
    Et D bat E
    Quand le tour 1 du tableau principal passe en 9 points
    Alors c'est refusé, avec un message qui contient "a commencé"

  @T16
  Scénario: Un retrait vaut pour tous les tableaux
    Étant donné un tournoi "principal et consolante" entre "A, B, C, D"
    Quand A se retire
    Et B bat C
    Alors les matchs à jouer sont "B-D"

  @T16
  Scénario: Modifier la fiche d'un joueur retiré ne le réinscrit pas
    Étant donné un tournoi "principal et consolante" entre "A, B, C, D"
    Et A se retire
    Et B bat C
    Quand la fiche de A est modifiée
    Alors A n'a pas de match à jouer

  @T16
  Scénario: Celui qui se retire sans jouer est classé derrière ceux qui sont restés
    Étant donné un tournoi "principal et consolante" entre "A, B, C, D"
    Et A se retire
    Quand B bat C
    Et B bat D
    Alors le classement est "1 B, 2 D, 3 C, 4 A"

  @T17
  Scénario: Quand les deux joueurs sont absents, l'adversaire suivant est exempt
    Étant donné un tournoi "élimination directe" entre "A, B, C, D"
    Quand A et D sont tous deux absents
    Et B bat C
    Alors le tournoi est terminé
    Et le classement est "1 B, 2 A, 2 C, 2 D"

  Scénario: Un retardataire prend un exempt libre du tableau
    Étant donné un tournoi "élimination directe" entre "A, B, C"
    Quand D arrive en retard
    Alors les matchs à jouer sont "A-D, B-C"

  Scénario: Un joueur éliminé qui se réinscrit prend un exempt libre du tableau
    Étant donné un tournoi "élimination directe" entre "A, B, C, D, E, F"
    Et G arrive en retard
    Et D bat E par forfait
    Quand E se réinscrit
    Alors A a un match à jouer, en 5 points
    Et B a un match à jouer, en 5 points

  Scénario: Un retardataire est refusé quand le tableau n'a plus d'exempt libre
    Étant donné un tournoi "élimination directe" entre "A, B, C, D, E, F, G"
    Et I arrive en retard
    Quand H arrive en retard
    Alors c'est refusé, avec un message qui contient "exempt"

  Scénario: Deux joueurs qui n'ont pas encore joué peuvent échanger leurs places
    Étant donné un tournoi "élimination directe" entre "A, B, C, D"
    Quand A et B échangent leurs places
    Alors les matchs à jouer sont "B-D, A-C"

  Scénario: Une consolante ajoutée en cours de route recueille ceux qui ont déjà perdu
    Étant donné un tournoi "élimination directe" entre "A, B, C, D"
    Et A bat D
    Et B bat C
    Quand le directeur ajoute une consolante
    Alors les matchs à jouer sont "A-B, C-D"

  Scénario: Celui qui perd son premier match après une exemption descend en consolante
    Étant donné un tournoi "principal et consolante" entre "A, B, C, D, E, F", avec :
      | dernier tour reversé | 1 |
    Quand C bat F
    Et D bat E
    Et D bat A
    Et B bat C
    Alors A a un match à jouer, en 5 points
