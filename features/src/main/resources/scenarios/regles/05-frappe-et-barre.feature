# language: fr
Fonctionnalité: Frapper, et rentrer de la barre

  @R07 @R12
  Scénario: Se poser sur un pion isolé l'envoie sur la barre
    Étant donné la position de départ avec Rouge au trait
    Quand Rouge lance 6 et 3
    Et Rouge joue "24/18 13/10"
    Et Blanc lance 6 et 2
    Et Blanc déplace un pion de 13 à 7
    Alors Rouge a 1 pion sur la barre
    Et Rouge a 0 pion en 7
    Quand Blanc reprend son dernier mouvement
    Alors Rouge a 1 pion en 7

  @R12
  Scénario: Frapper en chemin ou passer à côté sont deux coups différents
    Étant donné la position "AQAQAAQAAAAAAA" avec Blanc au trait
    Quand Blanc lance 3 et 1
    Alors les coups permis sont :
      | 8/5*/4 |
      | 8/4    |

  @R13
  Scénario: Le pion frappé rentre avant tout autre mouvement, sur une flèche ouverte
    Étant donné ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | barre  | 1     |       |
      | 19     |       | 15    |
      | 13     | 14    |       |
    Quand Blanc lance 6 et 3
    Et Blanc déplace un pion de 13 à 7
    Alors c'est refusé par la règle R13
    Quand Blanc rentre un pion en 19
    Alors c'est refusé par la règle R13
    Quand Blanc rentre un pion en 22
    Et Blanc déplace un pion de 13 à 7
    Alors Blanc a 0 pion sur la barre

  @R13
  Scénario: Tant qu'un pion reste sur la barre, aucun autre ne bouge
    Étant donné ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | barre  | 2     |       |
      | 19     |       | 15    |
      | 13     | 13    |       |
    Quand Blanc lance 6 et 3
    Alors le seul coup permis est "bar/22"
    Quand Blanc joue "bar/22"
    Et Rouge lance 2 et 1
    Et Rouge joue "6/5 6/4"
    Et Blanc lance 6 et 6
    Alors aucun coup n'est permis

  @R14
  Plan du scénario: On rentre dans le jan de l'adversaire, jamais dans le sien
    Étant donné ces pions, les autres étant sortis, avec <camp> au trait :
      | flèche | Blanc | Rouge |
      | barre  | 1     | 1     |
      | 13     | 14    |       |
      | 12     |       | 14    |
    Quand <camp> lance 3 et 2
    Et <camp> rentre un pion en <chez soi>
    Alors c'est refusé par la règle R14
    Quand <camp> rentre un pion en <chez l'autre>
    Alors <camp> a 1 pion en <chez l'autre>

    Exemples: Rentrer avec le 3
      | camp  | chez l'autre | chez soi |
      | Blanc | 22           | 3        |
      | Rouge | 3            | 22       |
