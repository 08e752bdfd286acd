package org.videau.app.play.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.videau.app.SharedData;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.platform.security.Actor;
import org.videau.app.play.Recorded;

@ViewTest
class StudyViewTest {
    @Test
    void severalFilesAreListedAndABadOneStopsNoOther(Visit visitor) throws IOException {
        visitor.as(Actor.VISITOR)
                .open("play")
                .follow("Study")
                .upload("RGMH".getBytes(UTF_8))
                .upload(Recorded.A_BAD_OPENING)
                .upload(Files.readAllBytes(SharedData.path("xg/match.xg")))
                .sees("damaged or cut short", "Ann 5–4 Bob")
                .follow("charlot1 9–2 charlot2")
                .sees("Match to 7");
    }
}
