Feature: The steps for games and matches, in English

  Scenario: Opening a salon game
    Given a salon game
    When in the opening roll, White throws 4 and Red throws 4
    Then nobody is on turn yet
    When in the opening roll, White throws 5 and Red throws 2
    Then the dice are to be rolled
    When White rolls 6 and 5
    Then there are 7 legal plays
    When White moves a checker from 24 to 19
    Then it is refused under rule R08
    When White moves a checker from 24 to 18
    And White takes back the last move
    Then 2 dice are left to play
    When White plays "24/13"
    Then it is Red's turn
    And White has 6 checkers on point 13
    And the game goes on

  Scenario: Entering from the bar
    Given these checkers, the rest borne off, with White on roll:
      | point | White | Red |
      | bar   | 2     |     |
      | 19    |       | 15  |
    When White rolls 6 and 3
    Then the only legal play is "bar/22"
    When White enters a checker on 22
    And White ends the turn
    Then White has 1 checker on the bar

  Scenario: Bearing off
    Given this board, with White on roll:
      """
      |                  |   | X                |
      |                  |BAR|                  |
      |                  |   |    O        O    |
      """
    When White rolls 4 and 2
    Then the legal plays are:
      | 5/1 2/off |
      | 5/off     |
    When White bears off a checker from 2
    Then White has borne off 14 checkers
    And the board is:
      """
      |                  |   | X                |
      |                  |BAR|                  |
      |                  |   |    O             |
      """

  Scenario: A blocked roll
    Given a game with the standard opening
    And the position "AACAIQIAAAAAAA" with White on roll
    When White rolls 5 and 5
    Then there is no legal play

  Scenario: A session with beavers
    Given a match with these options:
      | length  | unlimited |
      | beaver  | yes       |
      | raccoon | yes       |
    And the starting position with White on roll
    Then the cube is on 1, in the middle
    When White doubles
    And Red beavers
    And White raccoons
    Then the cube is on 8, with Red
    When White offers to resign a single game
    And Red rejects the resignation
    And White offers to resign a gammon
    And Red accepts the resignation
    Then Red wins 16 points
    And the match goes on
    When the players stop the session
    Then the match is over

  Scenario: A redouble that ends the match
    Given a match to 3 points
    And the starting position with White on roll
    And White owns the cube on 2
    When White doubles
    And Red takes
    And the starting position with Red on roll
    And Red doubles
    And White passes
    Then the score is 0 to 4
    And Red wins the match

  Scenario: A clock
    Given a match with these options:
      | clock | 120 + 12 |
    And the starting position with Red on roll
    When 22 seconds go by
    Then 590 seconds of reserve are left to Red

  Scenario: A position from GNU Backgammon
    Given the situation "4HPwATDgc/ABMA:QYkqASAAIAAA"
    Then the score is 4 to 2

  Scenario: No option in a salon game
    Given a salon game with these options:
      | cube | yes |
    Then it is refused with a message that contains "no options"

  Scenario: Random play
    Given the seed 7
    When the referee watches 20 random salon games
    Then no rule is broken
    When the referee watches 20 random games with the standard opening
    Then every rule from R04 to R09 was put to the test
    When the referee watches 5 random matches
    Then no rule is broken
