package org.videau.app.account.ui;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import org.jsoup.nodes.Element;
import org.videau.app.access.Role;
import org.videau.app.account.Account;
import org.videau.app.account.StaffService;
import org.videau.app.account.TokenService;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.Buttons;
import org.videau.app.shell.DataTable;
import org.videau.app.shell.Fields;
import org.videau.app.shell.Frame;
import org.videau.app.shell.Markup;
import org.videau.app.shell.Notices;
import org.videau.app.shell.Sheet;
import org.videau.app.shell.Texts;
import org.videau.app.shell.Visitor;

/** Staff accounts and API tokens. */
@Route(value = "club", layout = Frame.class)
@RolesAllowed("ORGANISER")
public final class ClubView extends Div implements HasDynamicTitle {
    private final transient StaffService staff;
    private final transient TokenService tokens;
    private final Markup accountList = new Markup();
    private final Markup tokenList = new Markup();

    ClubView(StaffService staff, TokenService tokens) {
        this.staff = staff;
        this.tokens = tokens;
        add(
                Blocks.heading(tr("nav.club")),
                new H2(tr("backup.title")),
                new Anchor("club/backups", tr("backup.open")),
                new H2(tr("staff.title")),
                Blocks.hint(tr("staff.help")),
                accountList.onAction(this::manage),
                Buttons.plain(tr("staff.add"), this::addAccount),
                new H2(tr("token.title")),
                Blocks.hint(tr("token.help")),
                tokenList.onAction(this::revoke),
                Buttons.plain(tr("token.add"), this::addToken));
        refresh();
    }

    private void refresh() {
        Notices.attempt(() -> {
            accountList.show(table(tr("staff.title"), staff.all(Visitor.actor()), tr("entry.manage")));
            tokenList.show(table(tr("token.title"), tokens.all(Visitor.actor()), tr("token.revoke")));
        });
    }

    private static Element table(String label, List<Account> accounts, String action) {
        DataTable table = new DataTable(label, tr("field.name"), tr("staff.role"), "");
        accounts.forEach(account -> table.row(
                account.name(),
                tr("staff.role." + account.role()),
                Markup.button(account.id(), "link").text(action)));
        return accounts.isEmpty() ? new Element("div") : table.element();
    }

    private static Select<Role> roles() {
        return Fields.choice(
                tr("staff.role"),
                List.of(Role.SCOREKEEPER, Role.ORGANISER),
                Role.SCOREKEEPER,
                role -> tr("staff.role." + role));
    }

    private static PasswordField password() {
        PasswordField password = new PasswordField(tr("field.password"));
        password.setHelperText(tr("account.passwordHelp"));
        return password;
    }

    private void addAccount() {
        TextField name = new TextField(tr("field.name"));
        PasswordField password = password();
        Select<Role> role = roles();
        Sheet sheet = new Sheet(tr("staff.add"), name, password, role);
        sheet.confirm(tr("action.create"), () -> {
            staff.add(Visitor.actor(), name.getValue(), password.getValue(), role.getValue());
            refresh();
        });
        sheet.open();
    }

    private void manage(long account) {
        PasswordField password = password();
        Sheet sheet = new Sheet(tr("staff.newPassword"), password, Blocks.hint(tr("staff.signInAgain")));
        sheet.add(sheet.choice(tr("staff.remove"), () -> {
            staff.remove(Visitor.actor(), account);
            refresh();
        }));
        sheet.confirm(tr("action.save"), () -> staff.setPassword(Visitor.actor(), account, password.getValue()));
        sheet.open();
    }

    private void addToken() {
        TextField name = new TextField(tr("field.name"));
        Select<Role> role = roles();
        Sheet sheet = new Sheet(tr("token.add"), name, role);
        sheet.confirm(tr("action.create"), () -> {
            String token = tokens.create(Visitor.actor(), name.getValue(), role.getValue());
            new Sheet(name.getValue(), new Paragraph(tr("token.shownOnce")), Blocks.copyable(token)).open();
            refresh();
        });
        sheet.open();
    }

    private void revoke(long token) {
        tokens.revoke(Visitor.actor(), token);
        Notices.done(tr("token.revoked"));
        refresh();
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.club"));
    }
}
