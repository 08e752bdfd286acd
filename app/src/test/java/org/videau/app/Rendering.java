package org.videau.app;

import static java.util.stream.Collectors.joining;

import com.github.mvysny.kaributesting.v10.TestingLifecycleHookKt;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasAriaLabel;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.notification.Notification;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** What a browser would show, as a document to search. Each element leads back to its component. */
final class Rendering {
    private final Document document = new Document("");
    private final Map<Element, Component> components = new IdentityHashMap<>();

    Rendering(UI screen) {
        draw(screen, document);
    }

    Document document() {
        return document;
    }

    /** Where a click lands: a dialog covers the page and the dialogs before it. */
    Element front() {
        return Objects.requireNonNullElse(document.select("vaadin-dialog").last(), document);
    }

    Component componentOf(Element element) {
        return components.containsKey(element) ? components.get(element) : componentOf(element.parent());
    }

    private void draw(Component component, Element parent) {
        if (component instanceof Text text) {
            parent.appendText(text.getText());
        } else if (component.isVisible() && !isClosed(component)) {
            com.vaadin.flow.dom.Element source = component.getElement();
            Element drawn = parent.appendElement(source.getTag());
            components.put(drawn, component);
            source.getAttributeNames().forEach(name -> drawn.attr(name, source.getAttribute(name)));
            String label = source.getProperty("label", "");
            drawn.attr(
                    "label",
                    label.isEmpty() && component instanceof HasAriaLabel named
                            ? named.getAriaLabel().orElse("")
                            : label);
            drawn.appendText(source.getProperty("headerTitle", "") + " " + label + " ");
            source.getChildren()
                    .filter(child -> child.isTextNode() && child.getComponent().isEmpty())
                    .forEach(child -> drawn.appendText(child.getText()));
            drawn.append(IntStream.iterate(0, part -> source.hasProperty("part" + part), part -> part + 1)
                    .mapToObj(part -> source.getProperty("part" + part))
                    .collect(joining()));
            TestingLifecycleHookKt.getTestingLifecycleHook()
                    .getAllChildren(component)
                    .forEach(child -> draw(child, drawn));
        }
    }

    private static boolean isClosed(Component component) {
        return (component instanceof Dialog dialog && !dialog.isOpened())
                || (component instanceof Notification notice && !notice.isOpened());
    }
}
