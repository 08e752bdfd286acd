package org.videau.app.play.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.UI;
import elemental.json.JsonObject;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.rules.board.Move;

/** The board, drawn and handled by {@code scripts/board.js} so that it answers a finger without a round trip. */
@Tag("videau-board")
final class BoardElement extends Component {

    BoardElement() {
        UI.getCurrent().getPage().addJsModule("context://scripts/board.js");
    }

    void show(BoardPicture picture, int version) {
        getElement().setAttribute("picture", picture.json(version));
    }

    /** For an editable picture: the place, as the side at the bottom counts them. */
    void onPlace(IntConsumer tapped) {
        getElement()
                .addEventListener(
                        "board-place",
                        event -> Notices.attempt(() -> tapped.accept((int)
                                event.getEventData().getObject("event.detail").getNumber("place"))))
                .addEventData("event.detail");
    }

    /** Each handler gets the version of the picture that the player was looking at. */
    void onPlay(ObjIntConsumer<Move> moved, IntConsumer tapped) {
        getElement()
                .addEventListener("board-move", event -> {
                    JsonObject detail = event.getEventData().getObject("event.detail");
                    Notices.attempt(() ->
                            moved.accept(new Move((int) detail.getNumber("from"), (int) detail.getNumber("to")), (int)
                                    detail.getNumber("version")));
                    // The board shows a move at once, and waits to hear whether it stood.
                    getElement().callJsFunction("answered");
                })
                .addEventData("event.detail");
        getElement()
                .addEventListener(
                        "board-tap",
                        event -> Notices.attempt(() -> tapped.accept((int)
                                event.getEventData().getObject("event.detail").getNumber("version"))))
                .addEventData("event.detail");
    }
}
