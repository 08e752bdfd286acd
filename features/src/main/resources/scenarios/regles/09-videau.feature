# language: fr
Fonctionnalité: Le videau

  Contexte:
    Étant donné un match en 7 points

  @R21
  Scénario: Celui qui prend reçoit le videau, et lui seul pourra redoubler
    Étant donné la position de départ avec Blanc au trait
    Quand Blanc double
    Et Rouge prend
    Alors le videau est à 2, chez Rouge
    Quand Blanc double
    Alors c'est refusé par la règle R21
    Quand Blanc lance 6 et 5
    Et Blanc joue "24/13"
    Et Rouge double
    Et Blanc prend
    Alors le videau est à 4, chez Blanc

  @R21
  Scénario: Celui qui passe perd la valeur actuelle du videau
    Étant donné la position de départ avec Blanc au trait
    Et que Blanc possède le videau à 2
    Quand Blanc double
    Et Rouge passe
    Alors le score est de 2 à 0

  @R21
  Scénario: On ne double ni au premier tour, ni après avoir lancé
    Quand au lancer d'ouverture, Blanc fait 5 et Rouge fait 2
    Et Blanc double
    Alors c'est refusé par la règle R21
    Quand Blanc lance 6 et 5
    Et Blanc joue "24/13"
    Et Rouge lance 3 et 1
    Et Rouge double
    Alors c'est refusé par la règle R21
    Et le videau est à 1, au centre

  @R21
  Scénario: Le videau multiplie un gammon
    Étant donné ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | 1      | 1     |       |
      | 19     |       | 15    |
    Et que Rouge possède le videau à 2
    Quand Blanc lance 2 et 1
    Et Blanc sort un pion de 1
    Alors Blanc gagne 4 points
