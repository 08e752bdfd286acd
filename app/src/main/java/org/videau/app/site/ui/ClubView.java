package org.videau.app.site.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.Locale;
import org.jsoup.nodes.Element;
import org.videau.app.mail.ui.MailCard;
import org.videau.app.people.Account;
import org.videau.app.people.AccountId;
import org.videau.app.people.StaffService;
import org.videau.app.people.TokenService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Role;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.Downloads;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.site.SiteService;

/** The club's profile and ratings, its ways in and out, its staff and its API tokens. */
@Route(value = "club", layout = MainLayout.class)
@RolesAllowed("ORGANISER")
@Menu(title = "nav.club", order = 14, icon = "GEAR")
public final class ClubView extends Div implements HasDynamicTitle {
    private final transient StaffService staff;
    private final transient TokenService tokens;
    private final HtmlFragment accountList = new HtmlFragment();
    private final HtmlFragment tokenList = new HtmlFragment();

    ClubView(
            StaffService staff,
            TokenService tokens,
            ProfileCard profile,
            RatingsCard ratings,
            CurrencyCard currency,
            ZoneCard zone,
            OpeningCard opening,
            InstallCard install,
            MailCard mail,
            SiteService site) {
        Actor organiser = CurrentUser.actor();
        Locale language = Texts.locale();
        this.staff = staff;
        this.tokens = tokens;
        add(
                Blocks.heading(tr("nav.club"), tr("club.help")),
                Blocks.of(
                        "columns-2",
                        Blocks.stack(
                                profile,
                                ratings,
                                opening,
                                currency,
                                zone,
                                mail,
                                Blocks.card(
                                        tr("club.movingIn"),
                                        tr("club.movingInHelp"),
                                        Blocks.row(
                                                new Anchor("players", tr("club.importMembers")),
                                                new Anchor("ranking/matches", tr("import.open")))),
                                Blocks.card(
                                        tr("backup.title"),
                                        tr("club.backupsHelp"),
                                        new Anchor("club/backups", tr("backup.open")))),
                        Blocks.stack(
                                Blocks.card(
                                        tr("phones.title"),
                                        tr("phones.help"),
                                        new Anchor("club/phones", tr("phones.show"))),
                                Blocks.card(
                                        tr("publish.title"),
                                        tr("publish.help"),
                                        Downloads.stream(
                                                tr("publish.download"),
                                                () -> "site.zip",
                                                zip -> site.write(organiser, language, zip))),
                                Blocks.card(
                                        tr("staff.title"),
                                        tr("staff.help"),
                                        accountList.onAction(id -> manage(new AccountId(id))),
                                        Blocks.row(Buttons.plain(tr("staff.add"), this::addAccount))),
                                Blocks.card(
                                        tr("token.title"),
                                        tr("token.help"),
                                        tokenList.onAction(id -> revoke(new AccountId(id))),
                                        Blocks.row(Buttons.plain(tr("token.add"), this::addToken))),
                                install)));
        refresh();
    }

    private void refresh() {
        Notices.attempt(() -> {
            accountList.show(table(tr("staff.title"), staff.all(CurrentUser.actor()), tr("entry.manage")));
            tokenList.show(table(tr("token.title"), tokens.all(CurrentUser.actor()), tr("token.revoke")));
        });
    }

    private static Element table(String label, List<Account> accounts, String action) {
        DataTable table = new DataTable(label, tr("field.name"), tr("staff.role"), "");
        accounts.forEach(account -> table.row(
                account.name(),
                tr("staff.role." + account.role()),
                HtmlFragment.button(account.id(), "link").text(action)));
        return accounts.isEmpty() ? new Element("div") : table.element();
    }

    static Select<Role> roles() {
        return Fields.choice(
                tr("staff.role"),
                List.of(Role.SCOREKEEPER, Role.ORGANISER),
                Role.SCOREKEEPER,
                role -> tr("staff.role." + role));
    }

    private static PasswordField password() {
        PasswordField password = Fields.password();
        password.setHelperText(tr("account.passwordHelp"));
        return password;
    }

    private void addAccount() {
        TextField name = new TextField(tr("field.name"));
        PasswordField password = password();
        Select<Role> role = roles();
        FormDialog dialog = new FormDialog(tr("staff.add"), name, password, role);
        dialog.confirm(tr("action.create"), () -> {
            staff.add(CurrentUser.actor(), name.getValue(), password.getValue(), role.getValue());
            refresh();
        });
        dialog.open();
    }

    private void manage(AccountId account) {
        String name = staff.all(CurrentUser.actor()).stream()
                .filter(known -> known.id().equals(account))
                .findFirst()
                .orElseThrow(() -> ProblemException.notFound("staff.unknown"))
                .name();
        PasswordField password = password();
        FormDialog dialog =
                new FormDialog(tr("staff.newPassword", name), password, Blocks.hint(tr("staff.signInAgain")));
        dialog.add(dialog.choice(
                tr("staff.remove"),
                () -> FormDialog.ask(name, tr("staff.removeHelp", name), tr("staff.remove"), () -> {
                    staff.remove(CurrentUser.actor(), account);
                    refresh();
                })));
        dialog.confirm(tr("action.save"), () -> staff.setPassword(CurrentUser.actor(), account, password.getValue()));
        dialog.open();
    }

    private void addToken() {
        TextField name = new TextField(tr("field.name"));
        Select<Role> role = roles();
        FormDialog dialog = new FormDialog(tr("token.add"), name, role);
        dialog.confirm(tr("action.create"), () -> {
            String token = tokens.create(CurrentUser.actor(), name.getValue(), role.getValue());
            new FormDialog(name.getValue(), new Paragraph(tr("token.shownOnce")), Blocks.copyable(token)).open();
            refresh();
        });
        dialog.open();
    }

    private void revoke(AccountId token) {
        String name = tokens.all(CurrentUser.actor()).stream()
                .filter(known -> known.id().equals(token))
                .findFirst()
                .orElseThrow(() -> ProblemException.conflict("problem.changedMeanwhile"))
                .name();
        FormDialog.ask(name, tr("token.revokeHelp", name), tr("token.revoke"), () -> {
            tokens.revoke(CurrentUser.actor(), token);
            Notices.done(tr("token.revoked"));
            refresh();
        });
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.club"));
    }
}
