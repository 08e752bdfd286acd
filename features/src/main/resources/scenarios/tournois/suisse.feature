# language: fr
Fonctionnalité: Le système suisse
  Dans une ronde déjà jouée, le vainqueur est nommé le premier, et un nom seul est un exempt.

  @T10
  Scénario: Dans un suisse, on ne rejoue pas contre le même adversaire
    Étant donné un tournoi "suisse" entre "A, B, C, D", avec :
      | rondes | 3 |
    Et ces rondes déjà jouées :
      | A-B, C-D |
      | A-C, B-D |
    Quand le directeur lance la suite
    Alors les matchs à jouer sont "A-D, B-C"

  @T11
  Scénario: Quand une revanche est inévitable, il y en a le moins possible, et elle est signalée
    Étant donné un tournoi "suisse" entre "A, B, C, D, E, F", avec :
      | rondes | 4 |
    Et ces rondes déjà jouées :
      | A-D, B-E, C-F |
      | A-E, B-F, C-D |
      | A-F, B-D, C-E |
    Quand le directeur lance la suite
    Alors 1 match à jouer est signalé comme revanche

  @T12
  Scénario: L'exempt est le moins bien classé de ceux qui l'ont été le moins souvent
    Étant donné un tournoi "suisse" entre "A, B, C, D, E"
    Et ces rondes déjà jouées :
      | A-B, C-D, E |
      | A-E, C-B, D |
    Quand le directeur lance la suite
    Alors l'exempt de la ronde est B
    Et les matchs à jouer sont "A-C, D-E"

  @T13
  Scénario: Un suisse où il ne reste qu'un joueur est terminé
    Étant donné un tournoi "suisse" entre "A, B, C"
    Quand B se retire
    Et C se retire
    Alors le tournoi est terminé

  @T13
  Scénario: Un suisse où il ne reste qu'un joueur refuse d'apparier une ronde de plus
    Étant donné un tournoi "suisse" entre "A, B, C"
    Et B se retire
    Et C se retire
    Quand le directeur lance la suite
    Alors c'est refusé, avec un message qui contient "terminé"

  @T14
  Scénario: Demander deux fois la ronde suivante n'en lance qu'une
    Étant donné un tournoi "suisse" entre "A, B, C, D"
    Et les favoris gagnent tous les matchs possibles
    Quand le directeur lance la suite
    Et la même demande arrive une seconde fois
    Alors les matchs à jouer sont "A-B, C-D"

  @T15
  Scénario: Un retardataire rencontre l'exempt de la ronde, et les autres tables ne bougent pas
    Étant donné un tournoi "suisse" entre "A, B, C, D, E, F, G, H, I"
    Quand J arrive en retard
    Alors les matchs à jouer sont "A-E, B-F, C-G, D-H, I-J"

  @T20
  Scénario: Le Buchholz ne compte que les matchs finis, et un exempt y vaut ses propres points
    Étant donné un tournoi "suisse" entre "A, B, C, D, E"
    Et ces rondes déjà jouées :
      | A-B, C-D, E |
      | A-E, C-B, D |
    Quand le directeur lance la suite
    Alors le Buchholz de A est "1 + 1"
    Et le Buchholz de E est "2 + 1"

  @T23
  Scénario: Un joueur excusé pour une ronde n'y est pas apparié
    Étant donné un tournoi "suisse" entre "A, B, C, D, E, F"
    Et A se fait excuser pour la ronde 2
    Et les favoris gagnent tous les matchs possibles
    Quand le directeur lance la suite
    Alors A n'a pas de match à jouer

  @T23
  Scénario: Un joueur excusé pour une ronde revient à la suivante
    Étant donné un tournoi "suisse" entre "A, B, C, D, E, F"
    Et A se fait excuser pour la ronde 2
    Et les favoris gagnent tous les matchs possibles
    Et le directeur lance la suite
    Et les favoris gagnent tous les matchs possibles
    Quand le directeur lance la suite
    Alors A a un match à jouer, en 5 points

  Scénario: Un suisse n'a pas plus de rondes que d'adversaires
    Étant donné un tournoi "suisse" entre "A, B, C, D", avec :
      | rondes | 4 |
    Alors c'est refusé, avec un message qui contient "au plus 3"

  Scénario: Avec deux vies, une correction qui élimine un joueur le sort de la ronde en cours
    Étant donné un tournoi "suisse à vies" entre "A, B"
    Et ces rondes déjà jouées :
      | A-B |
      | B-A |
    Et le directeur lance la suite
    Quand on corrige : B a battu A 5 à 0
    Alors le tournoi est terminé
    Et le classement est "1 B, 2 A"

  Scénario: À égalité, celui qui est resté est classé devant celui qui est parti
    Étant donné un tournoi "suisse" entre "A, B, C, D", avec :
      | rondes | 3 |
    Et ces rondes déjà jouées :
      | A-C, B-D |
    Quand B se retire
    Et C se retire
    Et D se retire
    Alors le classement est "1 A, 2 B, 3 C, 3 D"

  @T12
  Scénario: Une victoire par forfait compte comme une exemption quand on choisit l'exempt suivant
    Étant donné la graine 2
    Et un tournoi "suisse" entre "A, B, C, D, E, F", avec :
      | rondes | 3 |
    Et F se retire
    Et A bat D
    Et B bat E
    Et le directeur lance la suite
    Et A bat C
    Et D bat B
    Quand le directeur lance la suite
    Alors C a un match à jouer, en 5 points
