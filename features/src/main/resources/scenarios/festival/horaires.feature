# language: fr
Fonctionnalité: Les horaires
  Un match en 5 points dure 40 minutes. Les épreuves sont citées dans l'ordre de leur création.

  Contexte:
    Étant donné un festival de 2 tables

  Scénario: Une épreuve ne commence pas avant son heure
    Étant donné l'épreuve "Open" entre "A, B"
    Et "Open" commence à 11:00
    Alors à 10:59 on appelle ""
    Et à 11:00 on appelle "A-B"

  Scénario: Personne n'est appelé pendant une pause
    Étant donné l'épreuve "Open" entre "A, B"
    Et une pause de 12:00 à 13:30
    Alors à 12:00 on appelle ""
    Et à 13:30 on appelle "A-B"

  Scénario: Un match commencé avant la pause continue, et le suivant attend la reprise
    Étant donné l'épreuve "Open" entre "A, B, C, D"
    Et une pause de 12:00 à 13:30
    Alors en partant à 11:50, "Open" finit à 14:10

  Scénario: Un tour ne commence pas avant son heure
    Étant donné l'épreuve "Open" entre "A, B, C, D"
    Et le tour 2 de "Open" ne commence pas avant 15:00
    Alors en partant à 10:00, "Open" finit à 15:40

  Scénario: Un tour n'en devance pas un autre grâce aux exemptions
    Étant donné l'épreuve "Open" entre "A, B, C, D, E"
    Et le tour 1 de "Open" ne commence pas avant 15:00
    Alors à 14:59 on appelle ""

  Scénario: L'épreuve prioritaire a le joueur la première
    Étant donné l'épreuve "Jackpot" entre "A, X"
    Et l'épreuve "Open" entre "A, B"
    Et "Open" est prioritaire
    Alors à 10:00 on appelle "A-B"

  Scénario: Un joueur attendu dans l'épreuve prioritaire n'est pas appelé ailleurs
    Étant donné l'épreuve "Speed" entre "B, Y"
    Et l'épreuve "Jackpot" entre "A, X"
    Et l'épreuve "Open" entre "A, B"
    Et "Open" est prioritaire
    Et le premier match de "Speed" est déjà appelé
    Alors à 10:00 on appelle ""

  Scénario: La prévision compte les joueurs que deux épreuves se partagent
    Étant donné l'épreuve "Open" entre "A, B"
    Et l'épreuve "Jackpot" entre "A, X"
    Alors en partant à 10:00, "Jackpot" finit à 11:20

  Scénario: La prévision compte la pendule
    Étant donné l'épreuve "Speed" entre "A, B"
    Et "Speed" se joue avec 24 secondes par point et 10 de délai
    Alors en partant à 10:00, "Speed" finit à 10:29
