# language: fr
@simulation
Fonctionnalité: Le moteur joue, double et accepte comme le disent les manuels
  Il a tout appris en jouant contre lui-même. Ces scénarios le confrontent à ce que l'on sait déjà.

  Plan du scénario: Un bon premier lancer fait un point
    Étant donné la position de départ avec Blanc au trait
    Quand Blanc lance <grand> et <petit>
    Alors le meilleur coup est "<coup>"

    Exemples:
      | grand | petit | coup     |
      | 3     | 1     | 8/5 6/5  |
      | 4     | 2     | 8/4 6/4  |
      | 6     | 1     | 13/7 8/7 |

  Plan du scénario: Avec quatre lancers chacun on prend, avec trois on refuse
    Étant donné un match avec ces options :
      | longueur | illimitée |
    Et ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc   | Rouge   |
      | 24     |         | <pions> |
      | 1      | <pions> |         |
    Alors la bonne décision de videau est : <décision>

    Exemples:
      | pions | décision      |
      | 8     | double, prise |
      | 6     | double, refus |

  Plan du scénario: On joue le gammon, sauf là où il ne compte pas
    Étant donné un match avec ces options :
      | longueur | illimitée |
      | <option> | <valeur>  |
    Et ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | 12     |       | 15    |
      | 2      | 6     |       |
    Alors la bonne décision de videau est : <décision>

    Exemples:
      | option  | valeur | décision              |
      | Jacoby  | non    | trop bon pour doubler |
      | Jacoby  | oui    | double, refus         |
      | gammons | non    | double, refus         |

  Plan du scénario: Le joueur mené double aussitôt après la partie Crawford, et pas pendant
    Étant donné un match avec ces options :
      | score de départ     | 2-4     |
      | Crawford déjà jouée | <jouée> |
    Et la position de départ avec Blanc au trait
    Alors la bonne décision de videau est : <décision>

    Exemples:
      | jouée | décision      |
      | oui   | double, prise |
      | non   | pas de double |

  Scénario: On ne redouble pas quand le videau suffit à gagner le match
    Étant donné un match avec ces options :
      | score de départ | 3-0 |
    Et ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | 24     |       | 6     |
      | 1      | 6     |       |
    Et que Blanc possède le videau à 2
    Alors la bonne décision de videau est : pas de double

  Scénario: Un double du joueur qui perd vaut un beaver
    Étant donné un match avec ces options :
      | longueur | illimitée |
      | beaver   | oui       |
    Et ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | 24     |       | 4     |
      | 1      | 6     |       |
    Quand Blanc double
    Et que le robot expert agit pour Rouge
    Alors le videau est à 4, chez Rouge

  Scénario: Un beaver du joueur qui perd vaut un raccoon
    Étant donné un match avec ces options :
      | longueur | illimitée |
      | beaver   | oui       |
      | raccoon  | oui       |
    Et ces pions, les autres étant sortis, avec Blanc au trait :
      | flèche | Blanc | Rouge |
      | 24     |       | 6     |
      | 1      | 6     |       |
    Quand Blanc double
    Et que Rouge fait un beaver
    Et que le robot expert agit pour Blanc
    Alors le videau est à 8, chez Rouge

  Plan du scénario: Un abandon n'est accepté que s'il vaut assez
    Étant donné un match avec ces options :
      | score de départ | <score> |
    Et ces pions, les autres étant sortis, avec Rouge au trait :
      | flèche | Blanc | Rouge |
      | 12     |       | 15    |
      | 2      | 6     |       |
    Quand Rouge propose d'abandonner <offre>
    Et que le robot neural agit pour Blanc
    Alors le score est de <blanc> à 0

    Exemples:
      | score | offre             | blanc |
      | 0-0   | une partie simple | 0     |
      | 0-0   | un gammon         | 2     |
      | 4-0   | une partie simple | 5     |

  Scénario: Entre bons joueurs, un peu plus d'une partie sur quatre est un gammon
    Quand le robot neural joue Blanc contre le robot neural pendant 1 000 parties
    Alors Blanc en gagne entre 45 % et 55 %
    Et entre 23 % et 32 % finissent par un gammon ou un backgammon

  Scénario: Les robots respectent les règles
    Quand l'arbitre suit 30 matchs entre les robots neural et beginner
    Alors aucune règle n'est enfreinte
