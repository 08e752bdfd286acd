Feature: The steps for tournaments, in English

  Scenario: A knockout on a real night
    Given a "knockout" tournament between "Ann, Bob, Cyd, Dan, Eve, Fay"
    Then Ann is waiting for an opponent
    When Eve and Fay trade places
    And Dan beats Fay
    And the result is corrected: Fay beat Dan 5 to 4
    Then the reopened matches are ""
    When Dan buys back in
    And Gus arrives late
    And Cyd and Eve are both absent
    And the director adds a consolation
    And round 3 of the main is changed to 7 points
    And Gus withdraws
    And the details of Gus are edited
    Then Gus has no match to play

  Scenario: A Swiss
    Given a "swiss" tournament between "A, B, C, D", with:
      | rounds | 3 |
    And these rounds already played:
      | A-B, C-D |
    And C is excused from round 2
    When the director starts the next step
    And the same request arrives again
    Then the matches to play are "A-D"
    And the round's bye goes to B
    And 0 matches to play are flagged as a rematch
    And A has a match to play, to 5 points
    And the Buchholz of A is "1"

  Scenario: A round robin
    Given a "round-robin" tournament between "A, B, C"
    When B beats A by forfeit
    And C withdraws and their matches are annulled
    Then the tournament is over
    And the standings are "1 B, 2 A, 3 C"

  Scenario: Groups and a cut
    Given a "groups-knockout" tournament between "A, B, C, D, E, F, G, H, I, J, K, L", with:
      | groups | 4 |
    When the favourites win every match that can be played
    And the director starts the next step
    And the next in their group replaces A
    Then each quarter of the bracket holds players of different groups

  Scenario: A shared room
    Given a "knockout" tournament between "A, B"
    And a room of 4 tables, where another event is waiting to play "B-X, Y-Z"
    Then the tables, in order, get "A-B, Y-Z"
