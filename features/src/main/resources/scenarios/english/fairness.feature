Feature: The steps for tests of fairness, in English

  Scenario: Honest dice
    When 100 samples of 300 rolls are tested
    Then false alarms stay within the stated level, allowing for binomial error

  Scenario: An honest engine
    When the colours are compared over 1,000 games
    Then no bias is found

  Scenario: Three ways to cheat
    Given dice that show 6 25% of the time
    When 2,000 rolls are tested
    Given dice that copy the last roll 10% of the time
    When 2,000 rolls are tested
    Given an engine that hands White 6-6 for 30% of its rolls
    When the colours are compared over 2,000 games
    Then the bias is caught
