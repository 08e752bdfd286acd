Feature: The steps for the engine, in English

  Scenario: The best opening play
    Given the starting position with White on roll
    When White rolls 3 and 1
    Then the best play is "8/5 6/5"

  Scenario: A bot takes an early double
    Given a match to 7 points
    And the starting position with White on roll
    Then the right cube action is: no double
    When White doubles
    And the expert bot acts for Red
    Then the cube is on 2, with Red

  Scenario: The engine against rules of thumb
    When the neural bot plays White against the heuristic bot for 300 games
    Then White wins between 58% and 85% of them
    And between 15% and 40% end in a gammon or a backgammon

  Scenario: The referee watches the bots
    When the referee watches 5 matches between the casual and advanced bots
    Then no rule is broken
