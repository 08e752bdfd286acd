package org.videau.app.play.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.videau.app.ui.kit.Texts.tr;

import org.junit.jupiter.api.Test;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.security.Actor;

@ViewTest
class ReplayViewTest {

    @Test
    void anUploadedTranscriptIsSteppedThrough(Visit visitor) {
        byte[] mat = "5 point match\nGame 1\nAnn : 4   Bob : 0\n1) 31: 8/5 6/5      42: 8/4 6/4\n    Wins 1 point"
                .getBytes(UTF_8);

        visitor.as(Actor.VISITOR)
                .open("play")
                .follow(tr("replay.upload"))
                .upload(mat)
                .sees("8/5 6/5")
                .doesNotSee("8/4 6/4");

        visitor.press("Next").sees("8/4 6/4");
    }
}
