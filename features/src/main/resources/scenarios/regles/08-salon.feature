# language: fr
Fonctionnalité: La partie de salon
  Une partie de salon est une partie unique, sans videau ni option.

  @R20
  Scénario: Une partie de salon se joue sans rien régler
    Étant donné une partie de salon
    Quand au lancer d'ouverture, Blanc fait 3 et Rouge fait 1
    Et Blanc lance 6 et 5
    Et Blanc joue "24/13"
    Alors c'est à Rouge de jouer

  @R20
  Scénario: On ne double pas en salon
    Étant donné une partie de salon
    Et la position de départ avec Blanc au trait
    Quand Blanc double
    Alors c'est refusé par la règle R20

  @R20
  Plan du scénario: Une partie de salon refuse l'option <option>
    Étant donné une partie de salon avec ces options :
      | <option> | <valeur> |
    Alors c'est refusé par la règle R20

    Exemples: Les options sont réservées aux matchs
      | option    | valeur   |
      | longueur  | 5        |
      | videau    | oui      |
      | ouverture | standard |
      | pendule   | 120 + 12 |
