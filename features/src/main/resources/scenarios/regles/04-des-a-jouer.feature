# language: fr
Fonctionnalité: Jouer tous les dés que l'on peut

  @R09
  Scénario: On ne s'arrange pas pour rendre un dé injouable
    Étant donné ce plateau, avec Blanc au trait :
      """
       13 14 15 16 17 18      19 20 21 22 23 24
      +------------------+---+------------------+
      |    X           X |   |                O |
      |    X           X |   |                  |
      |                  |BAR|                  |
      |             O    |   |                  |
      +------------------+---+------------------+
       12 11 10  9  8  7       6  5  4  3  2  1
      """
    Quand Blanc lance 6 et 4
    Alors le seul coup permis est "24/20 8/2"
    Quand Blanc déplace un pion de 8 à 4
    Alors c'est refusé par la règle R09

  @R09
  Scénario: Un seul mouvement possible, pas de deuxième
    Étant donné ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | 24     | 1     |       |
      | 18     |       | 2     |
      | 13     |       | 2     |
    Quand Blanc lance 6 et 5
    Et Blanc déplace un pion de 24 à 19
    Et Blanc termine son tour
    Alors c'est à Rouge de jouer

  @R09
  Scénario: Sans mouvement possible, on passe son tour
    Étant donné ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | 24     | 1     |       |
      | 19     |       | 2     |
      | 18     |       | 2     |
    Quand Blanc lance 6 et 5
    Alors aucun coup n'est permis
    Quand Blanc termine son tour
    Alors c'est à Rouge de jouer

  @R10
  Scénario: Si l'on peut jouer l'un ou l'autre dé mais pas les deux, on joue le plus fort
    Étant donné ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | 24     | 1     |       |
      | 13     |       | 2     |
    Quand Blanc lance 6 et 5
    Alors le seul coup permis est "24/18"
    Quand Blanc déplace un pion de 24 à 19
    Alors c'est refusé par la règle R10
