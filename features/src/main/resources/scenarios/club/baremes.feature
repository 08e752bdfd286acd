# language: fr
Fonctionnalité: Les barèmes de saison des vrais clubs
  Quand les favoris gagnent un « principal et consolante » à huit, le tableau principal donne A 1er (3 victoires),
  B 2e (2 victoires), C et D 3es (1 victoire). La consolante donne C 1er (2 victoires), D 2e, E et F 3es (1 victoire chacun).
  À quatre, le premier gagne 2 matchs et le deuxième 1. Le troisième gagne la consolante, en 1 match.
  Les règles sont celles des clubs ; les valeurs des tables sont des exemples.

  Scénario: À Milwaukee, une victoire vaut 1 ou 0,8 selon le tableau, et les bonus grandissent avec les inscrits
    À huit : A 3 + 2 = 5 ; B 2 + 1 = 3 ; C 1 + 2 × 0,8 + 0,5 = 3,1 ; D 1 + 0,8 = 1,8 ; E et F 0,8.
    À quatre : A 2 + 1 = 3 ; B 1 ; C 0,8.
    En tout : A 8 ; B 4 ; C 3,9 ; D 1,8 ; E et F 0,8.

    Étant donné un barème de saison, avec :
      | par victoire               | 1   |
      | par victoire en consolante | 0,8 |
    Et cette table des places :
      | 4-7 | principal  | 1   |   |
      | 8+  | principal  | 2   | 1 |
      | 8+  | consolante | 0,5 |   |
    Et un tournoi "principal et consolante" entre "A, B, C, D, E, F, G, H"
    Et les favoris gagnent tous les matchs possibles
    Et ce tournoi compte pour la saison
    Et un tournoi "principal et consolante" entre "A, B, C, D"
    Et les favoris gagnent tous les matchs possibles
    Quand ce tournoi compte pour la saison
    Alors le classement de la saison est "1 A 8, 2 B 4, 3 C 3,9, 4 D 1,8, 5 E 0,8, 5 F 0,8, 7 G 0, 7 H 0"
    Et les points de C viennent de :
      | Place 1 (Consolante) : 0,5 · Victoires (Tableau principal) : 1 · Victoires (Consolante) : 2 × 0,8 = 1,6 | 3,1 |
      | Victoires (Consolante) : 0,8                                                                            | 0,8 |

  Scénario: À Cincinnati, une place vaut une part du nombre d'inscrits
    À huit : A 0,20 × 8 = 1,6 ; B 0,10 × 8 = 0,8 ; C (0,05 + 0,08) × 8 = 1,04 ; D 0,05 × 8 = 0,4.
    À quatre : A 0,8 ; B 0,4 ; C (0,05 + 0,08) × 4 = 0,52 ; D 0,2.
    En tout : A 2,4 ; C 1,56 ; B 1,2 ; D 0,6.

    Étant donné un barème de saison, avec :
      | places fois | le nombre d'inscrits |
    Et cette table des places :
      | principal  | 0,20 | 0,10 | 0,05 |
      | consolante | 0,08 |      |      |
    Et un tournoi "principal et consolante" entre "A, B, C, D, E, F, G, H"
    Et les favoris gagnent tous les matchs possibles
    Et ce tournoi compte pour la saison
    Et un tournoi "principal et consolante" entre "A, B, C, D"
    Et les favoris gagnent tous les matchs possibles
    Quand ce tournoi compte pour la saison
    Alors le classement de la saison est "1 A 2,4, 2 C 1,56, 3 B 1,2, 4 D 0,6, 5 E 0, 5 F 0, 5 G 0, 5 H 0"

  Scénario: En Nouvelle-Angleterre, une victoire vaut la longueur de son match
    Premier soir, en 5 points et la finale en 7 : A 5 + 7 = 12 ; B 5.
    Second soir, en 3 points : C 3 + 3 = 6 ; B, exempt puis battu, 0.

    Étant donné un barème de saison, avec :
      | par victoire | 1                    |
      | matchs fois  | la longueur du match |
    Et un tournoi "élimination directe" entre "A, B, C, D"
    Et le tour 2 du tableau principal passe en 7 points
    Et les favoris gagnent tous les matchs possibles
    Et ce tournoi compte pour la saison
    Et un tournoi "élimination directe" entre "B, C, E", avec :
      | longueur | 3 |
    Et C bat E
    Et C bat B
    Quand ce tournoi compte pour la saison
    Alors le classement de la saison est "1 A 12, 2 C 6, 3 B 5, 4 D 0, 4 E 0"

  Scénario: À la manière de Flint, une table donne des points de maître, et la seconde division pèse moitié moins
    Première division, à huit : A 1,75 ; B 0,88 ; C la meilleure de 0,44 et 0,88 ; D la meilleure de 0,44 et 0,44.
    Seconde division, à quatre : E 1 × 0,5 = 0,5 ; F 0,5 × 0,5 = 0,25 ; G 0,25 × 0,5 = 0,125, arrondi à 0,13.

    Étant donné un barème de saison, avec :
      | meilleure place seulement | oui |
      | décimales                 | 2   |
    Et cette table des places :
      | 4-7  | principal  | 1    | 0,5  |      |
      | 4-7  | consolante | 0,25 |      |      |
      | 8-15 | principal  | 1,75 | 0,88 | 0,44 |
      | 8-15 | consolante | 0,88 | 0,44 |      |
    Et un tournoi "principal et consolante" entre "A, B, C, D, E, F, G, H"
    Et les favoris gagnent tous les matchs possibles
    Et ce tournoi compte pour la saison
    Et un tournoi "principal et consolante" entre "E, F, G, H"
    Et les favoris gagnent tous les matchs possibles
    Quand ce tournoi compte pour la saison, avec un poids de "0,5"
    Alors le classement de la saison est "1 A 1,75, 2 B 0,88, 2 C 0,88, 4 E 0,5, 5 D 0,44, 6 F 0,25, 7 G 0,13, 8 H 0"

  Plan du scénario: Le barème dit ce que gagnent les ex æquo
    C et D occupent les places 3 et 4, qui valent 5 et 2 : en moyenne 3,5.

    Étant donné un barème de saison, avec :
      | places  | 10 / 7 / 5 / 2 |
      | ex æquo | <règle>        |
    Et un tournoi "élimination directe" entre "A, B, C, D"
    Et les favoris gagnent tous les matchs possibles
    Quand ce tournoi compte pour la saison
    Alors le classement de la saison est "1 A 10, 2 B 7, 3 C <points>, 3 D <points>"

    Exemples:
      | règle                     | points |
      | la meilleure des places   | 5      |
      | la moyenne des places     | 3,5    |
      | la moins bonne des places | 2      |

  Plan du scénario: Le barème dit si un forfait ou une exemption vaut une victoire
    A est exempt, B gagne par forfait, puis A bat B. C n'a pas joué, et ne figure pas au classement.

    Étant donné un barème de saison, avec :
      | par victoire | 1       |
      | sans jouer   | <règle> |
    Et un tournoi "élimination directe" entre "A, B, C"
    Et B bat C par forfait
    Et A bat B
    Quand ce tournoi compte pour la saison
    Alors le classement de la saison est "<classement>"

    Exemples:
      | règle                       | classement   |
      | un forfait                  | 1 A 1, 1 B 1 |
      | un forfait ou une exemption | 1 A 2, 2 B 1 |
      | rien                        | 1 A 1, 2 B 0 |

  Scénario: Les matchs du repêchage et de la grande finale comptent comme ceux du tableau principal
    A gagne 3 matchs et B 2, à 2 points. C gagne 1 match. Une défaite vaut 0,5 : B, C et D en ont 2.

    Étant donné un barème de saison, avec :
      | par victoire               | 2   |
      | par victoire en consolante | 0,8 |
      | par défaite                | 0,5 |
    Et un tournoi "double élimination" entre "A, B, C, D"
    Et les favoris gagnent tous les matchs possibles
    Quand ce tournoi compte pour la saison
    Alors le classement de la saison est "1 A 6, 2 B 5, 3 C 3, 4 D 1"

  Scénario: Une paire est un seul inscrit, et chacun de ses joueurs reçoit ses points
    Étant donné un barème de saison, avec :
      | places      | 0,75 / 0,25          |
      | places fois | le nombre d'inscrits |
    Et un tournoi "élimination directe" entre "A+B, C+D"
    Et les favoris gagnent tous les matchs possibles
    Quand ce tournoi compte pour la saison
    Alors le classement de la saison est "1 A 1,5, 1 B 1,5, 3 C 0,5, 3 D 0,5"

  Plan du scénario: Une recave ne donne qu'une place, et ne grossit les inscrits que si le barème le dit
    C perd, reprend la place libre face à A, et gagne le tournoi. Il y a 3 joueurs et 4 inscriptions.

    Étant donné un barème de saison, avec :
      | places           | 1 / 0,5 / 0,25       |
      | places fois      | le nombre d'inscrits |
      | recaves comptées | <comptées>           |
    Et un tournoi "élimination directe" entre "A, B, C"
    Et B bat C
    Et C se réinscrit
    Et C bat A
    Et C bat B
    Quand ce tournoi compte pour la saison
    Alors le classement de la saison est "<classement>"

    Exemples:
      | comptées | classement               |
      | non      | 1 C 3, 2 B 1,5, 3 A 0,75 |
      | oui      | 1 C 4, 2 B 2, 3 A 1      |

  Scénario: Les meilleures épreuves sont choisies une fois leur poids appliqué
    A : 10 × 0,5 = 5, puis 7 × 2 = 14. B : 7 × 0,5 = 3,5, puis 10 × 2 = 20.

    Étant donné un barème de saison, avec :
      | places              | 10 / 7 |
      | meilleures épreuves | 1      |
    Et un tournoi "élimination directe" entre "A, B"
    Et A bat B
    Et ce tournoi compte pour la saison, avec un poids de "0,5"
    Et un tournoi "élimination directe" entre "A, B"
    Et B bat A
    Quand ce tournoi compte pour la saison, avec un poids de "2"
    Alors le classement de la saison est "1 B 20, 2 A 14"

  Scénario: Une seconde finale qui n'a pas lieu n'est pas une exemption
    Étant donné un barème de saison, avec :
      | par victoire | 1                           |
      | sans jouer   | un forfait ou une exemption |
    Et un tournoi "double élimination" entre "A, B, C, D"
    Et les favoris gagnent tous les matchs possibles
    Quand ce tournoi compte pour la saison
    Alors le classement de la saison est "1 A 3, 2 B 2, 3 C 1, 4 D 0"
