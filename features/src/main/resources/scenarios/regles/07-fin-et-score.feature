# language: fr
Fonctionnalité: La fin de la partie et le score

  @R18
  Scénario: Le dernier pion sorti gagne aussitôt, même s'il reste un dé
    Étant donné ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | 24     |       | 1     |
      | 3      | 1     |       |
    Quand Blanc lance 6 et 1
    Et Blanc sort un pion de 3
    Alors Blanc gagne 1 point
    Quand Rouge lance 2 et 1
    Alors c'est refusé par la règle R18

  @R18
  Scénario: Quatorze pions sortis ne suffisent pas
    Étant donné ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | 24     |       | 1     |
      | 1      | 3     |       |
    Quand Blanc lance 6 et 1
    Et Blanc joue "1/off(2)"
    Alors la partie continue

  @R19
  Plan du scénario: <victoire>
    Étant donné ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche       | Blanc | Rouge    |
      | 1            | 1     |          |
      | 20           |       | <au jan> |
      | <le dernier> |       | 1        |
    Quand Blanc lance 2 et 1
    Et Blanc sort un pion de 1
    Alors Blanc gagne <points> points

    Exemples: Selon où en est Rouge
      | victoire                                        | au jan | le dernier | points |
      | Partie simple, le perdant a sorti un pion       | 13     | 19         | 1      |
      | Partie simple, même avec un pion sur la barre   | 13     | barre      | 1      |
      | Gammon, le perdant n'a rien sorti               | 14     | 7          | 2      |
      | Backgammon, un pion reste dans le jan adverse   | 14     | 6          | 3      |
      | Backgammon, un pion reste sur la barre          | 14     | barre      | 3      |
