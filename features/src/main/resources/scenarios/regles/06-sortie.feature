# language: fr
Fonctionnalité: Sortir ses pions

  @R15
  Scénario: On ne sort qu'une fois tous ses pions dans son jan intérieur
    Étant donné ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | 19     |       | 15    |
      | 8      | 1     |       |
      | 5      | 14    |       |
    Quand Blanc lance 5 et 2
    Et Blanc sort un pion de 5
    Alors c'est refusé par la règle R15
    Quand Blanc déplace un pion de 8 à 6
    Et Blanc sort un pion de 5
    Alors Blanc a sorti 1 pion

  @R16
  Scénario: Un dé trop fort sort le pion le plus éloigné de la sortie, et lui seul
    Étant donné ces pions, les autres étant sortis, avec Rouge au trait :
      | flèche | Blanc | Rouge |
      | 6      | 15    |       |
      | 21     |       | 2     |
      | 23     |       | 8     |
    Quand Rouge lance 6 et 5
    Et Rouge sort un pion de 23
    Alors c'est refusé par la règle R16
    Quand Rouge sort un pion de 21
    Alors Rouge a sorti 6 pions

  @R16
  Scénario: Un autre dé sort le pion de sa flèche, ou se joue dans le jan
    Étant donné ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | 19     |       | 15    |
      | 5      | 1     |       |
      | 2      | 1     |       |
    Quand Blanc lance 4 et 2
    Alors les coups permis sont :
      | 5/1 2/off |
      | 5/off     |

  @R17
  Scénario: Frappé pendant la sortie, un pion doit revenir au jan avant qu'elle reprenne
    Étant donné ces pions, les autres étant sortis, avec Rouge au trait :
      | flèche | Blanc | Rouge |
      | 19     |       | 14    |
      | 5      | 1     |       |
      | 3      | 4     |       |
      | 1      |       | 1     |
    Quand Rouge lance 4 et 2
    Et Rouge joue "24/20*/18"
    Et Blanc lance 5 et 3
    Et Blanc rentre un pion en 20
    Et Blanc sort un pion de 3
    Alors c'est refusé par la règle R17

  @R17
  Scénario: Le pion revenu au jan, la sortie reprend
    Étant donné ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | 19     |       | 15    |
      | 11     | 1     |       |
      | 3      | 4     |       |
    Quand Blanc lance 5 et 3
    Et Blanc déplace un pion de 11 à 6
    Et Blanc sort un pion de 3
    Alors Blanc a sorti 11 pions
