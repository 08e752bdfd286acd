# language: fr
@simulation
Fonctionnalité: Les tests d'équité savent échouer, et n'accusent pas à tort

  Scénario: Les dés de l'application passent les tests
    Quand on teste 500 000 lancers
    Alors aucun biais n'est détecté

  Scénario: Un dé dont une face sort à 18 % est démasqué
    Étant donné des dés dont le 4 sort 18 % du temps
    Quand on teste 50 000 lancers
    Alors le biais est détecté

  Scénario: Des dés qui se répètent trop sont démasqués
    Étant donné des dés qui recopient le lancer précédent 1 % du temps
    Quand on teste 50 000 lancers
    Alors le biais est détecté

  Scénario: Des dés honnêtes sont rarement accusés
    Quand on teste 2 000 échantillons de 500 lancers
    Alors les fausses alertes ne dépassent pas le seuil annoncé, à l'erreur binomiale près

  Scénario: Le moteur ne favorise aucune couleur
    Quand on compare les couleurs sur 50 000 parties
    Alors aucun biais n'est détecté

  Scénario: Un moteur qui favorise Blanc est démasqué
    Étant donné un moteur qui offre un 6-6 à Blanc pour 2 % de ses lancers
    Quand on compare les couleurs sur 50 000 parties
    Alors le biais est détecté
