Feature: The steps for tournaments, in English

  Scenario: A player with a bye waits for an opponent
    Given a "knockout" tournament between "Ann, Bob, Cyd"
    Then Ann is waiting for an opponent

  Scenario: Two players who have not played can trade places
    Given a "knockout" tournament between "Ann, Bob, Cyd, Dan"
    When Cyd and Dan trade places
    Then the matches to play are "Ann-Cyd, Bob-Dan"

  Scenario: Correcting a match that nothing has followed reopens no other
    Given a "knockout" tournament between "Ann, Bob, Cyd, Dan"
    And Ann beats Dan
    When the result is corrected: Dan beat Ann 5 to 4
    Then the reopened matches are ""

  Scenario: A beaten player buys back in against a bye
    Given a "knockout" tournament between "Ann, Bob, Cyd"
    And Bob beats Cyd
    When Cyd buys back in
    Then the matches to play are "Ann-Cyd"

  Scenario: A latecomer takes a free bye
    Given a "knockout" tournament between "Ann, Bob, Cyd"
    When Gus arrives late
    Then the matches to play are "Ann-Gus, Bob-Cyd"

  Scenario: Nobody goes through when both players are absent
    Given a "knockout" tournament between "Ann, Bob, Cyd"
    When Bob and Cyd are both absent
    Then the tournament is over

  Scenario: A consolation added late takes those who have already lost
    Given a "knockout" tournament between "Ann, Bob, Cyd, Dan"
    And Ann beats Dan
    And Bob beats Cyd
    When the director adds a consolation
    Then the matches to play are "Ann-Bob, Cyd-Dan"

  Scenario: A round that has not started can change its length
    Given a "knockout" tournament between "Ann, Bob, Cyd, Dan"
    When round 1 of the main is changed to 7 points
    Then Ann has a match to play, to 7 points

  Scenario: Editing a player who has withdrawn does not enter them again
    Given a "knockout" tournament between "Ann, Bob, Cyd, Dan"
    And Dan withdraws
    When the details of Dan are edited
    Then Dan has no match to play

  Scenario: A Swiss round leaves out a player who is excused
    Given a "swiss" tournament between "A, B, C, D", with:
      | rounds | 3 |
    And these rounds already played:
      | A-B, C-D |
    And C is excused from round 2
    When the director starts the next step
    Then the matches to play are "A-D"
    And the round's bye goes to B

  Scenario: Asking twice for the next Swiss round pairs it once
    Given a "swiss" tournament between "A, B, C, D", with:
      | rounds | 3 |
    And these rounds already played:
      | A-B, C-D |
    When the director starts the next step
    And the same request arrives again
    Then the matches to play are "A-C, B-D"
    And 0 matches to play are flagged as a rematch

  Scenario: Buchholz counts the points of the opponents played
    Given a "swiss" tournament between "A, B, C, D", with:
      | rounds | 3 |
    And these rounds already played:
      | A-B, C-D |
    Then the Buchholz of B is "1"

  Scenario: Annulled matches count for nobody in a round robin
    Given a "round-robin" tournament between "A, B, C"
    And B beats A by forfeit
    When C withdraws and their matches are annulled
    Then the tournament is over
    And the standings are "1 B, 2 A, 3 C"

  Scenario: A qualifier's replacement keeps the groups spread over the bracket
    Given a "groups-knockout" tournament between "A, B, C, D, E, F, G, H, I, J, K, L", with:
      | groups | 4 |
    And the favourites win every match that can be played
    And the director starts the next step
    When the next in their group replaces A
    Then each quarter of the bracket holds players of different groups

  Scenario: Nobody is called to two tables in a shared room
    Given a "knockout" tournament between "A, B"
    And a room of 4 tables, where another event is waiting to play "B-X, Y-Z"
    Then the tables, in order, get "A-B, Y-Z"

  Scenario: A match leaves a table that goes out of service, even if a player has stepped out
    Given a room of 2 tables
    And "A-B" has had table 1 since 20:00
    And A steps out of the room
    When table 1 goes out of service
    Then at 20:30, the tables are taken as follows:
      | 2 | A-B | 20:00 |

  Scenario: Two wins qualify for Gold, and the others play for Silver
    Given a "swiss-knockout" tournament of 8 players, with:
      | wins                 | 2      |
      | length               | 7      |
      | the rest play on     | yes    |
      | Main: name           | Gold   |
      | Main: from the final | 9      |
      | Consolation: name    | Silver |
    When the favourites win to the end, with no step by the director
    Then the tournament was played as follows:
      | Swiss  | 8 | 7, 7, 7 |
      | Gold   | 4 | 7, 9    |
      | Silver | 4 | 7, 7    |
    And the records in the Swiss are "2 at 2-0, 2 at 2-1, 2 at 1-2, 2 at 0-2"
    And nobody played in both "Gold" and "Silver"
    And J1 wins "Gold"

  Scenario: Flights merge without a rematch
    Given a "merging" tournament of 16 players, with:
      | survivors | 2 |
    When the favourites win to the end, with no step by the director
    Then the first round of "Finals" has no rematch
    And everyone played at least 2 matches
