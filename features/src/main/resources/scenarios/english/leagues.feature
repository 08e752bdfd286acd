Feature: Leagues and teams

  Scenario: A division's table, and the end of its season
    Given a "round-robin" tournament between "A, B, C", with:
      | points | 3, 0, 1, 0 |
    When A beats B 6 to 2
    Then on day 5 of a season of 10 days, those behind are "C"
    When the season is closed, and unplayed matches count for nobody
    Then the points are "A 3, B 1, C 0"
    And A has played 1, won 1, with 5 for and 2 against

  Scenario: A season closed with forfeits
    Given a "round-robin" tournament between "A, B"
    When the season is closed, and unplayed matches are forfeited
    Then A has played 1, won 0, with 0 for and 0 against

  Scenario: The next season
    Given a season with 1 promotion, which ended in this order:
      | A, B, C |
      | D, E, F |
    When A leaves the league
    And Z joins the league
    Then the next season proposes:
      | B, D, E |
      | C, F, Z |

  Scenario: A report counts unless it is disputed
    Given a result sent 3 days ago, not disputed
    Then with 3 days to dispute it, it counts
    Given a result sent that the opponent has not seen
    Then with 3 days to dispute it, it still waits
    Given a result sent 3 days ago, disputed
    Then with 3 days to dispute it, it still waits

  Scenario: A cup's deadline
    Given a "knockout" tournament between "A, B"
    When the deadline of round 1 has passed
    Then the tournament is over

  Scenario: Line-ups, boards and a correction
    Given a "round-robin" tournament between the teams "A, B", on 2 boards
    When A lines up "A3, A1" against B
    Then B does not see the other line-up
    When B lines up "B1, B2" against A
    Then B sees the other line-up
    And the boards to play are "A3-B1, A1-B2"
    When A3 wins their board
    Then the meeting is not over
    When B2 wins their board
    And the board is corrected: A1 won it
    Then the meeting gives 2 to A and 0 to B

  Scenario: Meetings with the usual line-ups
    Given a "round-robin" tournament between the teams "A, B, C", on 3 boards
    When A wins 2 boards against B, who wins the rest
    And A and C meet with their usual line-ups
    Then the boards to play are "A1-C1, A2-C2, A3-C3"
    And A1 has won 1 board and lost 0
