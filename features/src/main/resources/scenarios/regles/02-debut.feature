# language: fr
Fonctionnalité: Le début de la partie

  @R04
  Plan du scénario: Le plus fort dé commence
    Étant donné une partie de salon
    Quand au lancer d'ouverture, Blanc fait <blanc> et Rouge fait <rouge>
    Alors c'est à <premier> de jouer
    Quand <second> lance 6 et 5
    Alors c'est refusé par la règle R04

    Exemples: Chaque camp peut commencer
      | blanc | rouge | premier | second |
      | 5     | 2     | Blanc   | Rouge  |
      | 1     | 6     | Rouge   | Blanc  |

  @R04
  Scénario: À égalité, on relance
    Étant donné une partie de salon
    Quand au lancer d'ouverture, Blanc fait 4 et Rouge fait 4
    Alors personne n'a encore le trait
    Quand au lancer d'ouverture, Blanc fait 2 et Rouge fait 3
    Alors c'est à Rouge de jouer

  @R05
  Scénario: Le premier joueur lance deux nouveaux dés, qui peuvent faire un double
    Étant donné une partie de salon
    Quand au lancer d'ouverture, Blanc fait 5 et Rouge fait 2
    Alors les dés sont à lancer
    Quand Blanc déplace un pion de 13 à 8
    Alors c'est refusé par la règle R05
    Quand Blanc lance 6 et 6
    Alors il reste 4 dés à jouer

  @R05
  Scénario: En fédération, le premier joueur joue les deux dés d'ouverture
    Étant donné une partie où l'on joue les dés d'ouverture
    Quand au lancer d'ouverture, Blanc fait 5 et Rouge fait 2
    Et Blanc lance 6 et 6
    Alors c'est refusé par la règle R05
    Quand Blanc joue "13/8 13/11"
    Alors c'est à Rouge de jouer
