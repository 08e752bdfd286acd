# language: fr
@R25
Fonctionnalité: Les options de match

  Plan du scénario: Le videau est refusé <quand>
    Étant donné un match avec ces options :
      | <option> | <valeur> |
    Et la position de départ avec Blanc au trait
    Et que Blanc possède le videau à <videau>
    Quand Blanc double
    Alors c'est refusé par la règle R25

    Exemples: Sans videau, ou avec un plafond
      | quand                  | option            | valeur | videau |
      | dans un match sans lui | videau            | non    | 1      |
      | au-delà de son plafond | plafond du videau | 2      | 2      |

  Plan du scénario: À un point du but, on double <quand>
    Étant donné un match avec ces options :
      | score de départ | 4-0      |
      | <option>        | <valeur> |
    Et la position de départ avec Rouge au trait
    Quand Rouge double
    Et Blanc prend
    Alors le score est de 4 à 0
    Et le videau est à 2, chez Blanc

    Exemples: Dans un match en 5 points
      | quand                            | option              | valeur |
      | sans la règle Crawford           | Crawford            | non    |
      | si la partie Crawford est passée | Crawford déjà jouée | oui    |

  Plan du scénario: Un gammon ne vaut qu'un point <quand>
    Étant donné un match avec ces options :
      | longueur | illimitée |
      | <option> | <valeur>  |
    Et la position de départ avec Rouge au trait
    Quand Rouge propose d'abandonner un gammon
    Et Blanc accepte l'abandon
    Alors Blanc gagne 1 point

    Exemples: Deux options qui effacent les gammons
      | quand                                  | option  | valeur |
      | si les gammons ne comptent pas         | gammons | non    |
      | avec Jacoby, si personne n'a doublé    | Jacoby  | oui    |

  Scénario: Avec Jacoby, le gammon compte une fois le videau tourné
    Étant donné un match avec ces options :
      | longueur | illimitée |
      | Jacoby   | oui       |
    Et la position de départ avec Blanc au trait
    Quand Blanc double
    Et Rouge prend
    Et Rouge propose d'abandonner un gammon
    Et Blanc accepte l'abandon
    Alors Blanc gagne 4 points

  Scénario: Avec l'ouverture standard, on joue les dés d'ouverture
    Étant donné un match avec ces options :
      | ouverture | standard |
    Quand au lancer d'ouverture, Blanc fait 1 et Rouge fait 3
    Et Rouge joue "8/5 6/5"
    Alors c'est à Blanc de jouer

  Scénario: Le délai s'écoule avant la réserve, et une réserve vide perd le match
    Étant donné un match avec ces options :
      | longueur | 3        |
      | pendule  | 120 + 12 |
    Et la position de départ avec Blanc au trait
    Quand 20 secondes passent
    Alors il reste 352 secondes de réserve à Blanc
    Et il reste 360 secondes de réserve à Rouge
    Quand 352 secondes passent
    Alors Rouge gagne le match

  Scénario: Chaque point du score de départ retire une minute aux deux réserves
    Étant donné un match avec ces options :
      | longueur        | 7        |
      | score de départ | 3-0      |
      | pendule         | 120 + 12 |
    Alors il reste 660 secondes de réserve à Blanc
    Et il reste 660 secondes de réserve à Rouge

  Scénario: Après un beaver et un raccoon, le videau reste à celui qui a pris
    Étant donné un match avec ces options :
      | longueur | illimitée |
      | beaver   | oui       |
      | raccoon  | oui       |
    Et la position de départ avec Blanc au trait
    Quand Blanc double
    Et Rouge fait un beaver
    Alors le videau est à 4, chez Rouge
    Quand Blanc fait un raccoon
    Alors le videau est à 8, chez Rouge

  Scénario: Pas de beaver sans l'option
    Étant donné un match en 5 points
    Et la position de départ avec Blanc au trait
    Quand Blanc double
    Et Rouge fait un beaver
    Alors c'est refusé par la règle R25

  Scénario: Une égalité à l'ouverture double le videau, autant de fois que convenu
    Étant donné un match avec ces options :
      | longueur             | illimitée |
      | doubles automatiques | 1         |
    Quand au lancer d'ouverture, Blanc fait 3 et Rouge fait 3
    Et au lancer d'ouverture, Blanc fait 5 et Rouge fait 5
    Alors le videau est à 2, au centre

  Scénario: Une session dure le nombre de parties convenu
    Étant donné un match avec ces options :
      | parties | 1 |
    Et la position de départ avec Blanc au trait
    Quand Blanc double
    Et Rouge passe
    Alors le match est terminé

  Scénario: Une session sans fin fixée dure jusqu'à ce que les joueurs arrêtent
    Étant donné un match avec ces options :
      | longueur | illimitée |
    Et la position de départ avec Blanc au trait
    Quand Blanc double
    Et Rouge passe
    Alors le match continue
    Quand les joueurs arrêtent la session
    Alors Blanc gagne le match

  Plan du scénario: Une combinaison absurde est refusée : <option>
    Étant donné un match avec ces options :
      | longueur | <longueur> |
      | <option> | <valeur>   |
    Alors c'est refusé, avec un message qui contient "<raison>"

    Exemples: Chaque refus donne sa raison
      | longueur  | option               | valeur | raison             |
      | 5         | Jacoby               | oui    | session illimitée  |
      | 5         | beaver               | oui    | session illimitée  |
      | 5         | doubles automatiques | 1      | session illimitée  |
      | 5         | score de départ      | 5-0    | moins que          |
      | 5         | plafond du videau    | 6      | puissance de deux  |
      | illimitée | Crawford             | oui    | longueur de match  |
      | illimitée | raccoon              | oui    | suppose le beaver  |
