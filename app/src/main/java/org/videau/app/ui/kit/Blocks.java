package org.videau.app.ui.kit;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;

/** Containers that the style sheet lays out. */
public final class Blocks {
    private Blocks() {}

    public static Div of(String classNames, Component... children) {
        Div block = new Div(children);
        block.addClassNames(classNames.split(" "));
        return block;
    }

    public static Div stack(Component... children) {
        return of("stack", children);
    }

    /** Side by side, wrapping on a phone. */
    public static Div row(Component... children) {
        return of("row", children);
    }

    public static Div heading(String title, Component... actions) {
        return of("heading", new H1(title), row(actions));
    }

    public static Div hint(String text) {
        return of("hint", new Text(text));
    }

    /** What a list says when it has nothing to show. */
    public static Div empty(String whatNext) {
        return of("empty", new Text(whatNext));
    }

    /** Text that one tap selects whole. A room's plain-HTTP network gives pages no clipboard. */
    public static Div copyable(String text) {
        return of("copyable", new Text(text));
    }
}
