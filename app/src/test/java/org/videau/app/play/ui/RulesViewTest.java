package org.videau.app.play.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.ui.kit.Texts.tr;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.security.Actor;

@ViewTest
class RulesViewTest {

    @Test
    void eachLessonHasItsDiagram(Visit visitor) {
        visitor.as(Actor.VISITOR, Locale.FRENCH)
                .open("play")
                .follow(tr("lesson.title"))
                .sees("videau");

        assertThat(visitor.all(".lesson"))
                .hasSize(7)
                .allSatisfy(lesson -> assertThat(lesson.select("h2, p, videau-board[picture]"))
                        .hasSize(3));
    }
}
