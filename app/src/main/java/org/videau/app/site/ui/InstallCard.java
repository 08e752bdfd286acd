package org.videau.app.site.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.spring.annotation.SpringComponent;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Scope;
import org.videau.app.platform.store.DataFolder;
import org.videau.app.platform.ui.kit.Blocks;

/** Which Videau this is, and where it keeps the club. */
@SpringComponent
@Scope(BeanDefinition.SCOPE_PROTOTYPE)
final class InstallCard extends Div {
    InstallCard(DataFolder data, @Value("${videau.version}") String version) {
        add(Blocks.card(
                "Videau " + version,
                tr("club.dataFolder"),
                Blocks.copyable(data.resolve("").toString())));
    }
}
