package org.videau.app.player;

import java.util.List;
import org.videau.app.problem.TextLimits;

/** A team as it was typed or read, with its captain first. */
public record TeamDraft(String name, List<PlayerDraft> members) {
    public TeamDraft {
        name = TextLimits.required(name, "team.name");
        members = List.copyOf(members);
    }
}
