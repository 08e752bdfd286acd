# language: fr
Fonctionnalité: Le plateau et les pions
  Les flèches portent les numéros du plateau, de 1 à 24, pour les deux camps.
  Sur les dessins, O est un pion blanc et X un pion rouge.

  @R01 @R02
  Scénario: Chaque camp place ses quinze pions
    Étant donné une partie de salon
    Alors le plateau est :
      """
       13 14 15 16 17 18      19 20 21 22 23 24
      +------------------+---+------------------+
      | O           X    |   | X              O |
      | O           X    |   | X              O |
      | O           X    |   | X                |
      | O                |   | X                |
      | O                |   | X                |
      |                  |BAR|                  |
      | X                |   | O                |
      | X                |   | O                |
      | X           O    |   | O                |
      | X           O    |   | O              X |
      | X           O    |   | O              X |
      +------------------+---+------------------+
       12 11 10  9  8  7       6  5  4  3  2  1
      """
    Et Blanc a sorti 0 pion
    Et Rouge a sorti 0 pion

  @R01
  Scénario: Un pion est sur une flèche, sur la barre ou sorti
    Étant donné ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | barre  | 1     |       |
      | 6      | 10    |       |
      | 19     |       | 15    |
    Alors Blanc a 10 pions en 6
    Et Blanc a 1 pion sur la barre
    Et Blanc a sorti 4 pions

  @R01
  Scénario: Il n'y a pas de seizième pion
    Étant donné ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | 6      | 16    |       |
      | 19     |       | 15    |
    Alors c'est refusé par la règle R01

  @R01
  Scénario: Il n'y a pas de vingt-cinquième flèche
    Étant donné la position de départ avec Rouge au trait
    Quand Rouge lance 6 et 1
    Et Rouge déplace un pion de 19 à 25
    Alors c'est refusé par la règle R01

  @R03
  Plan du scénario: Blanc descend vers la flèche 1, Rouge monte vers la flèche 24
    Étant donné la position de départ avec <camp> au trait
    Quand <camp> lance 3 et 1
    Et <camp> déplace un pion de <départ> à <en arrière>
    Alors c'est refusé par la règle R03
    Quand <camp> déplace un pion de <départ> à <en avant>
    Alors <camp> a 1 pion en <en avant>

    Exemples: Un 3 joué depuis le milieu du plateau
      | camp  | départ | en avant | en arrière |
      | Blanc | 13     | 10       | 16         |
      | Rouge | 12     | 15       | 9          |
