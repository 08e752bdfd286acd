Feature: Festivals

  Scenario: The waiting list moves up
    Given registration for 2 places
    When "A, B, C, D" register
    And A cancels
    Then those entered are "B, C"
    And the waiting list is "D"

  Scenario: Pairs are made by lot, and can be changed
    Given registration in pairs, for 2 places
    When "A, B" register
    And those who are alone are paired by lot
    And C replaces B in their pair
    Then those entered are "A / C"

  Scenario: A full jackpot is drawn
    Given a jackpot of 2 places
    When "A, B, C" register
    Then 1 jackpot is drawn

  Scenario: Kept places that nobody takes are byes
    Given registration for 4 places
    When "A, B" register
    And the draw keeps 2 places
    And the director closes re-entry
    Then the matches to play are "A-B"

  Scenario: A forecast follows the timetable
    Given a festival with 2 tables
    And the event "Speed" between "A, B, C, D"
    And "Speed" starts at 11:00
    And "Speed" is played with 24 seconds a point and a delay of 10
    And round 2 of "Speed" does not start before 12:30
    And a break from 12:00 to 13:00
    Then starting at 10:00, "Speed" ends at 13:29

  Scenario: Priority takes nobody from a table
    Given a festival with 2 tables
    And the event "Jackpot" between "A, X"
    And the event "Open" between "A, B, C, D"
    And "Open" has priority
    And the first match of "Jackpot" has been called
    Then at 10:00 the calls are "B-C"

  Scenario: Added money goes to the prizes whole
    Given a "knockout" tournament between "A, B"
    And a prize fund, with:
      | fee          | 10      |
      | club's share | 50      |
      | added money  | 90      |
      | places       | 70 / 30 |
    When A beats B
    Then the prizes are "A 70, B 30"
    And the club keeps "10"

  Scenario: A flight's side pool is for those who reach it
    Given a "consolation" tournament between "A, B, C, D"
    And a prize fund, with:
      | fee         | 10          |
      | places      | 100         |
      | subscribers | A, C, D     |
      | flight      | consolation |
    When A beats D
    And B beats C
    Then those who stake are "C, D"
    And the amounts announced are "20"

  Scenario: One payment settles a prize and a fee
    Given a player's account, with:
      | fees   | 25 |
      | prizes | 60 |
    Then their balance is "-35"
    And a settlement of "35" notes "-60" on prizes and "25" on fees
