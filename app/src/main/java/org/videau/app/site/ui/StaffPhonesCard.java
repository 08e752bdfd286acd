package org.videau.app.site.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Scope;
import org.videau.app.people.AccountsChanged;
import org.videau.app.people.StaffPasses;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Role;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.QrCode;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.Notices;

/** Signs the staff's phones in without a password, and out again. */
@SpringComponent
@Scope(BeanDefinition.SCOPE_PROTOTYPE)
final class StaffPhonesCard extends Div {
    private final transient StaffPasses passes;

    StaffPhonesCard(StaffPasses passes, LiveUpdates live) {
        this.passes = passes;
        Div signedIn = new Div();
        Button signOut = Buttons.quiet(tr("pass.signOut"), () -> {
            passes.signAllOut(CurrentUser.actor());
            Notices.done(tr("pass.ended"));
        });
        addClassName("cards");
        add(Blocks.card(
                tr("pass.title"),
                tr("pass.help"),
                signedIn,
                Blocks.row(Buttons.plain(tr("pass.add"), this::ask), signOut)));
        live.follow(this, Topic.of(StaffPasses.PassesChanged.class).or(Topic.of(AccountsChanged.class)), () -> {
            List<String> names = passes.signedIn(CurrentUser.actor()).stream()
                    .map(Actor::name)
                    .toList();
            signedIn.setText(names.isEmpty() ? "" : tr("pass.signedIn", String.join(", ", names)));
        });
    }

    private void ask() {
        TextField name = new TextField(tr("pass.whose"));
        Select<Role> role = ClubView.roles();
        FormDialog dialog = new FormDialog(tr("pass.add"), name, role);
        dialog.confirm(tr("pass.show"), () -> {
            String code = passes.issue(CurrentUser.actor(), name.getValue(), role.getValue());
            new FormDialog(
                            name.getValue(),
                            new Paragraph(tr("pass.scan", StaffPasses.MINUTES)),
                            QrCode.withAddress("staff/" + code))
                    .open();
        });
        dialog.open();
    }
}
