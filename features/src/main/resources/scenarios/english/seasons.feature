Feature: Seasons and the days of matches

  Scenario: An event earns points for the place, the wins and taking part
    Given a season's scoring, with:
      | places    | 10 / 7 |
      | per win   | 2      |
      | per event | 1      |
    When A finishes event 1 at rank 1, with 3 wins
    Then the season's table is "1 A 17"

  Scenario: A place comes from a table, a win from its length, and a side event weighs less
    Given a season's scoring, with:
      | per win       | 0.5              |
      | matches times | the match length |
    And this table of places:
      | 2-3 | 1.75 | 0.88 |
      | 4+  | 3    | 2    |
    And a "knockout" tournament between "A, B"
    And A beats B
    When that tournament counts for the season
    And that tournament counts for the season, with a weight of "0.5"
    Then the season's table is "1 A 6.375, 2 B 1.32"
    And the points of A come from:
      | Place 1: 1.75 · Wins: 0.5 × length 5 = 2.5                              | 4.25  |
      | Place 1: 1.75 · Wins: 0.5 × length 5 = 2.5 · Weight: 4.25 × 0.5 = 2.125 | 2.125 |

  Scenario: A result entered after a festival takes its last day
    Given an event dated 2031-06-07
    And its festival ends on 2031-06-09
    Then a result entered on 2031-06-20 is dated 2031-06-09

  Scenario: A league match keeps the day of its entry
    Given an event dated 2031-06-07
    And that event is a league
    Then a result entered on 2031-09-01 is dated 2031-09-01
