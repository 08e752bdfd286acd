# language: fr
Fonctionnalité: Le match
  Un score se lit Blanc d'abord.

  @R22
  Scénario: Le match s'arrête dès qu'un joueur atteint sa longueur
    Étant donné un match en 3 points
    Et la position de départ avec Blanc au trait
    Et que Blanc possède le videau à 4
    Quand Blanc double
    Et Rouge passe
    Alors Blanc gagne le match
    Et le score est de 4 à 0
    Quand au lancer d'ouverture, Blanc fait 5 et Rouge fait 2
    Alors c'est refusé par la règle R22

  @R23
  Scénario: La partie qui suit l'arrivée à un point du but se joue sans videau, et elle seule
    Étant donné un match en 3 points
    Et la position de départ avec Rouge au trait
    Quand Rouge propose d'abandonner un gammon
    Et Blanc accepte l'abandon
    Alors le match continue
    Étant donné la position de départ avec Rouge au trait
    Quand Rouge double
    Alors c'est refusé par la règle R23
    Quand Blanc propose d'abandonner une partie simple
    Et Rouge accepte l'abandon
    Et la position de départ avec Rouge au trait
    Et Rouge double
    Et Blanc prend
    Alors le videau est à 2, chez Blanc

  @R23
  Scénario: Un XGID dit si l'on est dans la partie Crawford
    Étant donné la situation "XGID=-b----E-C---eE---c-e----B-:0:0:-1:00:6:3:1:7:10"
    Quand Rouge double
    Alors c'est refusé par la règle R23

  @R24
  Scénario: L'adversaire peut refuser un abandon trop faible, ou en accepter un autre
    Étant donné un match en 7 points
    Et la position de départ avec Rouge au trait
    Et que Rouge possède le videau à 2
    Quand Rouge propose d'abandonner une partie simple
    Et Blanc refuse l'abandon
    Alors c'est à Rouge de jouer
    Quand Rouge propose d'abandonner un backgammon
    Et Rouge accepte l'abandon
    Alors c'est refusé par la règle R24
    Quand Blanc accepte l'abandon
    Alors Blanc gagne 6 points
