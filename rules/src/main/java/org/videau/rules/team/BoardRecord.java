package org.videau.rules.team;

/** What one person won and lost in boards that were really played. */
public record BoardRecord(int wins, int losses) {
    public static final BoardRecord NONE = new BoardRecord(0, 0);

    public BoardRecord plus(BoardRecord other) {
        return new BoardRecord(wins + other.wins, losses + other.losses);
    }
}
