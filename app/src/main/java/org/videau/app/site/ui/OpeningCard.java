package org.videau.app.site.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.radiobutton.RadioGroupVariant;
import com.vaadin.flow.spring.annotation.SpringComponent;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Scope;
import org.videau.app.people.ClubService;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.rules.game.Opening;

/** Whether the club opens its games by the French text or as federations do. */
@SpringComponent
@Scope(BeanDefinition.SCOPE_PROTOTYPE)
final class OpeningCard extends Div {
    OpeningCard(ClubService club) {
        RadioButtonGroup<Opening> opening = new RadioButtonGroup<>();
        opening.setAriaLabel(tr("rules.opening"));
        opening.setItems(Opening.values());
        opening.setItemLabelGenerator(kind -> tr("club.opening." + kind));
        opening.addThemeVariants(RadioGroupVariant.LUMO_VERTICAL);
        club.opening().ifPresentOrElse(opening::setValue, () -> opening.setHelperText(tr("club.openingUnsaid")));
        opening.addValueChangeListener(chosen -> Notices.attempt(() -> {
            club.setOpening(CurrentUser.actor(), chosen.getValue());
            opening.setHelperText(null);
            Notices.done(tr("club.openingSaved"));
        }));
        add(Blocks.card(tr("rules.opening"), tr("club.openingHelp"), opening));
    }
}
