# language: fr
Fonctionnalité: Les ligues
  Une division est un toutes rondes. Un barème s'écrit : victoire, nul, défaite, forfait.

  Plan du scénario: Le club choisit ses points
    Étant donné un tournoi "toutes rondes" entre "A, B, C", avec :
      | barème | <barème> |
    Quand A bat B
    Et B bat C
    Et A bat C par forfait
    Alors les points sont "<points>"

    Exemples:
      | barème     | points        |
      | 1, 0, 0, 0 | A 2, B 1, C 0 |
      | 3, 0, 1, 0 | A 6, B 4, C 1 |
      | 2, 0, 1, 0 | A 4, B 3, C 1 |

  Scénario: Une défaite ne vaut jamais plus qu'une victoire
    Étant donné un tournoi "toutes rondes" entre "A, B", avec :
      | barème | 1, 0, 2, 0 |
    Alors c'est refusé, avec un message qui contient "victoire"

  Scénario: Les scores sont ramenés à la longueur, et un forfait compte pour toute la longueur
    Étant donné un tournoi "toutes rondes" entre "A, B, C", avec :
      | longueur | 7 |
    Quand A bat B 12 à 4
    Et A bat C par forfait
    Alors A a 2 matchs joués, 2 gagnés, 14 pour et 4 contre
    Et B a 1 match joué, 0 gagné, 4 pour et 7 contre

  Plan du scénario: La différence ne départage que si le club le veut
    Étant donné un tournoi "toutes rondes" entre "A, B, C", avec :
      | longueur   | 7        |
      | différence | <choisi> |
    Quand A bat B 7 à 6
    Et B bat C 7 à 0
    Et C bat A 7 à 5
    Alors le classement est "<classement>"

    Exemples:
      | choisi | classement    |
      | non    | 1 A, 1 B, 1 C |
      | oui    | 1 B, 2 A, 3 C |

  Scénario: À la clôture, un match non joué ne compte pour personne
    Étant donné un tournoi "toutes rondes" entre "A, B, C", avec :
      | barème | 2, 0, 1, 0 |
    Quand A bat B 5 à 2
    Et la saison est close sans compter les matchs non joués
    Alors le tournoi est terminé
    Et les points sont "A 2, B 1, C 0"
    Et C a 0 match joué, 0 gagné, 0 pour et 0 contre

  Scénario: À la clôture, un match non joué peut être forfait pour les deux
    Étant donné un tournoi "toutes rondes" entre "A, B, C", avec :
      | barème | 2, 0, 1, 0 |
    Quand A bat B 5 à 2
    Et la saison est close en déclarant forfait les matchs non joués
    Alors les points sont "A 2, B 1, C 0"
    Et C a 2 matchs joués, 0 gagné, 0 pour et 0 contre

  Scénario: Les lignes disent qui monte et qui descend
    Étant donné une saison avec 1 montée, finie dans cet ordre :
      | A, B, C, D |
      | E, F, G, H |
      | I, J, K    |
    Alors la saison suivante propose :
      | A, B, C, E |
      | D, F, G, I |
      | H, J, K    |

  Scénario: Un départ ouvre une montée de plus, et un nouveau commence en bas
    Étant donné une saison avec 1 montée, finie dans cet ordre :
      | A, B, C, D |
      | E, F, G, H |
    Quand B quitte la ligue
    Et Z rejoint la ligue
    Alors la saison suivante propose :
      | A, C, E, F |
      | D, G, H, Z |

  Scénario: Si le premier s'en va, le suivant monte à sa place
    Étant donné une saison avec 1 montée, finie dans cet ordre :
      | A, B, C |
      | D, E, F |
    Quand D quitte la ligue
    Alors la saison suivante propose :
      | A, B, E |
      | C, F    |

  Scénario: Personne ne joue dans deux divisions
    Étant donné une saison avec 1 montée, finie dans cet ordre :
      | A, B |
      | B, C |
    Alors c'est refusé, avec un message qui contient "une seule division"

  Scénario: À mi-saison, est en retard qui a joué moins de la moitié de ses matchs
    Étant donné un tournoi "toutes rondes" entre "A, B, C, D, E"
    Quand A bat B
    Et A bat C
    Et B bat C
    Et D bat E
    Alors au jour 50 d'une saison de 100 jours, les retardataires sont "D, E"

  Plan du scénario: Un résultat envoyé compte tout seul s'il n'est pas contesté à temps
    Étant donné un résultat envoyé il y a <jours> jours, <état>
    Alors avec un délai de <délai> jours, il <compte>

    Exemples:
      | jours | état         | délai | compte        |
      | 3     | non contesté | 3     | compte        |
      | 2     | non contesté | 3     | attend encore |
      | 9     | contesté     | 3     | attend encore |
      | 90    | non contesté | 0     | attend encore |

  Scénario: Un résultat que l'adversaire n'a pas vu attend l'organisateur
    Étant donné un résultat envoyé, que l'adversaire n'a pas vu
    Alors avec un délai de 3 jours, il attend encore

  Scénario: En coupe, les deux joueurs sortent s'ils manquent la date limite
    Étant donné un tournoi "élimination directe" entre "A, B, C, D"
    Quand A bat D
    Et la date limite du tour 1 est dépassée
    Alors le tournoi est terminé
    Et A n'a pas de match à jouer
    Et le classement est "1 A, 2 B, 2 C, 2 D"

  Scénario: Une division paire accueille un retardataire, qui rencontre tout le monde
    Étant donné un tournoi "toutes rondes" entre "A, B, C, D"
    Et A bat B
    Quand E arrive en retard
    Et les favoris gagnent tous les matchs possibles
    Alors les points sont "A 4, B 3, C 2, D 1, E 0"
