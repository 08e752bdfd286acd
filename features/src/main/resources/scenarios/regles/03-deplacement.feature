# language: fr
Fonctionnalité: Déplacer ses pions
  Un coup entre guillemets s'écrit comme dans les livres : "13/8" va de la flèche 13
  à la flèche 8, chaque camp comptant depuis son propre jan, et * marque une frappe.

  Contexte:
    Étant donné la position de départ avec Blanc au trait

  @R06
  Scénario: Deux pions, un dé chacun
    Quand Blanc lance 3 et 1
    Et Blanc déplace un pion de 8 à 5
    Et Blanc déplace un pion de 6 à 5
    Et Blanc termine son tour
    Alors Blanc a 2 pions en 5
    Et c'est à Rouge de jouer

  @R06
  Scénario: Un seul pion, de la somme des deux dés
    Quand Blanc lance 6 et 5
    Alors il y a 7 coups permis
    Quand Blanc déplace un pion de 24 à 13
    Alors Blanc a 6 pions en 13
    Et il reste 0 dé à jouer

  @R06
  Scénario: On n'avance que du nombre indiqué par les dés
    Quand Blanc lance 6 et 5
    Et Blanc déplace un pion de 13 à 9
    Alors c'est refusé par la règle R06
    Et il reste 2 dés à jouer

  @R06
  Scénario: Le pion qui joue les deux dés doit pouvoir se poser en chemin
    Quand Blanc lance 5 et 5
    Et Blanc déplace un pion de 24 à 14
    Alors c'est refusé par la règle R06

  @R06
  Scénario: Tant que le tour n'est pas terminé, on peut se reprendre
    Quand Blanc lance 6 et 5
    Et Blanc déplace un pion de 24 à 18
    Et Blanc reprend son dernier mouvement
    Alors Blanc a 2 pions en 24
    Et il reste 2 dés à jouer

  @R07
  Scénario: On se pose sur une flèche vide ou sur ses propres pions
    Quand Blanc lance 5 et 4
    Et Blanc déplace un pion de 13 à 9
    Et Blanc déplace un pion de 13 à 8
    Alors Blanc a 1 pion en 9
    Et Blanc a 4 pions en 8

  @R08
  Scénario: Deux pions adverses bloquent une flèche
    Quand Blanc lance 5 et 4
    Et Blanc déplace un pion de 6 à 1
    Alors c'est refusé par la règle R08

  @R08
  Scénario: On peut passer par-dessus une flèche bloquée
    Quand Blanc lance 6 et 4
    Et Blanc déplace un pion de 24 à 18
    Alors Blanc a 1 pion en 18

  @R11
  Scénario: Un double se joue quatre fois, pas une de moins ni de plus
    Quand Blanc lance 6 et 6
    Et Blanc déplace un pion de 24 à 18
    Et Blanc déplace un pion de 24 à 18
    Et Blanc termine son tour
    Alors c'est refusé par la règle R09
    Quand Blanc déplace un pion de 13 à 7
    Et Blanc déplace un pion de 13 à 7
    Et Blanc déplace un pion de 13 à 7
    Alors c'est refusé par la règle R11
    Et Blanc a 2 pions en 7
