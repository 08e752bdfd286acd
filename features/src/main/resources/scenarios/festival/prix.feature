# language: fr
Fonctionnalité: Les prix

  Scénario: La cagnotte est faite des droits d'inscription, moins la part du club
    Étant donné un tournoi "élimination directe" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit        | 25      |
      | part du club | 10      |
      | places       | 70 / 30 |
    Quand les favoris gagnent tous les matchs possibles
    Alors les prix sont "A 63, B 27"
    Et le club garde "10"

  Scénario: Les prix arrondis font encore la cagnotte, et les ex æquo ont autant
    Étant donné un tournoi "élimination directe" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit   | 28                    |
      | places  | 50 / 25 / 12,5 / 12,5 |
      | arrondi | 5                     |
    Quand les favoris gagnent tous les matchs possibles
    Alors les prix sont "A 57, B 25, C 15, D 15"

  Scénario: Chaque tableau a ses prix
    Étant donné un tournoi "consolation" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit      | 25      |
      | places     | 55 / 25 |
      | consolante | 15 / 5  |
    Quand les favoris gagnent tous les matchs possibles
    Alors les prix sont "A 55, B 25, C 15, D 5"

  Scénario: La part d'un tableau qui ne se joue pas revient aux autres
    Étant donné un tournoi "consolation" entre "A, B"
    Et une cagnotte, avec :
      | droit      | 40      |
      | places     | 60 / 20 |
      | consolante | 20      |
    Quand A bat B
    Alors les prix sont "A 60, B 20"

  Scénario: Une recave grossit la cagnotte, et son joueur ne gagne qu'une fois
    Étant donné un tournoi "élimination directe" entre "A, B, C"
    Et une cagnotte, avec :
      | droit  | 30           |
      | recave | 10           |
      | places | 50 / 30 / 20 |
    Quand B bat C
    Et C se réinscrit
    Et les favoris gagnent tous les matchs possibles
    Alors les prix sont "A 50, B 30, C 20"

  Scénario: Une cagnotte annexe va à ceux de ses souscripteurs qui vont le plus loin
    Étant donné un tournoi "élimination directe" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit         | 10   |
      | places        | 100  |
      | souscripteurs | B, D |
    Quand les favoris gagnent tous les matchs possibles
    Alors les prix sont "B 20"

  Scénario: Les deux joueurs d'une paire paient chacun, et se partagent son prix
    Étant donné un tournoi "élimination directe" entre "A+B, C+D"
    Et une cagnotte, avec :
      | droit  | 10  |
      | places | 100 |
    Quand A bat C
    Alors les prix sont "A 20, B 20"

  Scénario: Celui qui se retire après le tirage n'est pas remboursé
    Étant donné un tournoi "élimination directe" entre "A, B, C"
    Et une cagnotte, avec :
      | droit  | 10  |
      | places | 100 |
    Quand C se retire
    Et A bat B
    Alors les prix sont "A 30"

  Scénario: Les prix suivent une correction
    Étant donné un tournoi "élimination directe" entre "A, B"
    Et une cagnotte, avec :
      | droit  | 10      |
      | places | 75 / 25 |
    Quand A bat B
    Et on corrige : B a battu A 5 à 3
    Alors les prix sont "B 15, A 5"

  Scénario: Les parts doivent faire cent
    Étant donné un tournoi "élimination directe" entre "A, B"
    Et une cagnotte, avec :
      | droit  | 10        |
      | places | 70 / 22,5 |
    Alors c'est refusé, avec un message qui contient "100"

  Scénario: Un tournoi dont aucun match n'a été joué ne paie aucun prix
    Étant donné un tournoi "élimination directe" entre "A, B"
    Et une cagnotte, avec :
      | droit  | 25      |
      | places | 70 / 30 |
    Quand A bat B par forfait
    Alors les prix sont ""

  Scénario: Une finale où les deux joueurs sont absents n'a pas de vainqueur
    Étant donné un tournoi "élimination directe" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit  | 25      |
      | places | 70 / 30 |
    Quand A bat D
    Et B bat C
    Et A et B sont tous deux absents
    Alors le classement est "2 A, 2 B, 3 C, 3 D"
    Et les prix sont "A 50, B 50"

  Scénario: Une consolante que personne ne joue ne paie pas les absents
    Étant donné un tournoi "consolation" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit      | 25      |
      | places     | 60 / 20 |
      | consolante | 20      |
    Quand A bat D
    Et B bat C
    Et C et D sont tous deux absents
    Et A bat B
    Alors les prix sont "A 75, B 25"

  Scénario: Les montants sont connus dès le tirage
    Étant donné un tournoi "consolation" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit      | 25      |
      | places     | 55 / 25 |
      | consolante | 15 / 5  |
    Alors les montants annoncés sont "55, 25, 15, 5"
    Et les prix sont ""

  Scénario: Les montants sont annoncés pendant le suisse, avant que le tableau existe
    Étant donné un tournoi "swiss-knockout" entre "A, B, C, D, E, F"
    Et une cagnotte, avec :
      | droit  | 20      |
      | places | 75 / 25 |
    Quand les favoris gagnent tous les matchs possibles
    Alors les montants annoncés sont "90, 30"
    Et les prix sont ""

  Scénario: Le tableau principal est payé pendant que la consolante se joue
    Étant donné un tournoi "consolation" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit      | 25      |
      | places     | 55 / 25 |
      | consolante | 15 / 5  |
    Quand A bat D
    Et B bat C
    Et A bat B
    Alors les prix sont "A 55, B 25"

  Scénario: Un demi-finaliste battu touche son prix sans attendre l'autre demi-finale
    Étant donné un tournoi "élimination directe" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit  | 25           |
      | places | 50 / 30 / 20 |
    Quand A bat D
    Alors les montants annoncés sont "50, 30, 10, 10"
    Et les prix sont "D 10"

  Scénario: Le centime indivisible entre ex æquo attend qu'ils soient tous connus
    Étant donné un tournoi "élimination directe" entre "A, B, C, D"
    Et une cagnotte, avec :
      | somme ajoutée | 100,09       |
      | places        | 50 / 30 / 20 |
    Quand A bat D
    Alors les montants annoncés sont "50.05, 30.03, 10.01, 10"
    Et les prix sont ""

  Scénario: Le dernier souscripteur en lice gagne la cagnotte annexe sans attendre la finale
    Étant donné un tournoi "élimination directe" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit         | 10   |
      | places        | 100  |
      | souscripteurs | A, D |
    Quand A bat D
    Alors les prix sont "A 20"

  Scénario: La cagnotte annexe d'un tableau ne coûte rien à qui n'y joue pas
    Étant donné un tournoi "consolation" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit         | 10         |
      | places        | 100        |
      | souscripteurs | A, C, D    |
      | tableau       | consolante |
    Quand A bat D
    Et B bat C
    Et D bat C
    Alors ceux qui misent sont "C, D"
    Et les prix sont "D 20"

  Scénario: La cagnotte annexe du tableau principal ignore la consolante
    Étant donné un tournoi "consolation" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit         | 10        |
      | places        | 100       |
      | souscripteurs | C, D      |
      | tableau       | principal |
    Quand les favoris gagnent tous les matchs possibles
    Alors les prix sont "C 10, D 10"

  Scénario: Une cagnotte annexe dont aucun souscripteur n'atteint le tableau ne prend ni ne verse rien
    Étant donné un tournoi "consolation" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit         | 10         |
      | places        | 100        |
      | souscripteurs | A, B       |
      | tableau       | consolante |
    Quand les favoris gagnent tous les matchs possibles
    Alors ceux qui misent sont ""
    Et les prix sont ""

  Scénario: Celui qui rentre chez lui sans jouer la consolante n'y mise pas
    Étant donné un tournoi "consolation" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit         | 10         |
      | places        | 100        |
      | souscripteurs | C, D       |
      | tableau       | consolante |
    Quand A bat D
    Et D se retire
    Et B bat C
    Alors ceux qui misent sont "C"

  Scénario: Le premier souscripteur d'un tableau ne gagne pas avant que d'autres aient pu miser
    Étant donné un tournoi "consolation" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit         | 10         |
      | places        | 100        |
      | souscripteurs | D          |
      | tableau       | consolante |
    Quand A bat D
    Et B bat C
    Alors ceux qui misent sont "D"
    Et les prix sont ""

  Scénario: La cagnotte annexe d'un tableau n'a pas de parts pour les autres
    Étant donné un tournoi "consolation" entre "A, B, C, D"
    Et une cagnotte, avec :
      | droit         | 10        |
      | places        | 80        |
      | consolante    | 20        |
      | souscripteurs | C, D      |
      | tableau       | principal |
    Alors c'est refusé, avec un message qui contient "un seul tableau"
