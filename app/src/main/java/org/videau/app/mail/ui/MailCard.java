package org.videau.app.mail.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Scope;
import org.videau.app.mail.MailAccount;
import org.videau.app.mail.MailService;
import org.videau.app.mail.OutboxChanged;
import org.videau.app.mail.OutboxLine;
import org.videau.app.platform.network.PublicAddress;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.app.platform.ui.kit.Tags;

/** Whether Videau writes to players, and how that is going. */
@SpringComponent
@Scope(BeanDefinition.SCOPE_PROTOTYPE)
public final class MailCard extends Div {
    private final transient MailService mail;
    private final transient AccountDialog account;
    private final transient OutboxDialog outbox;
    private final transient PublicAddress address;
    private final Actor organiser = CurrentUser.actor();
    private final HtmlFragment state = new HtmlFragment();
    private final Div buttons = Blocks.row();
    private transient List<Object> buttonsShown = List.of();

    MailCard(MailService mail, AccountDialog account, OutboxDialog outbox, PublicAddress address, LiveUpdates live) {
        this.mail = mail;
        this.account = account;
        this.outbox = outbox;
        this.address = address;
        add(Blocks.card(tr("email.title"), tr("email.help"), state, buttons));
        live.follow(this, Topic.of(OutboxChanged.class), () -> Notices.attempt(this::refresh));
    }

    private void refresh() {
        Optional<MailAccount> saved = mail.account(organiser);
        boolean sending = mail.isSending(organiser);
        state.setVisible(saved.isPresent());
        saved.ifPresent(known -> state.show(describe(known, sending)));
        // A tap on a button that has just been replaced is lost, and the one that stops the mails is wanted while they
        // go.
        if (buttonsShown.equals(List.of(saved, sending))) {
            return;
        }
        buttonsShown = List.of(saved, sending);
        buttons.removeAll();
        saved.ifPresent(known -> buttons.add(
                Buttons.plain(tr(sending ? "email.stop" : "email.start"), sending ? this::askToStop : this::askToStart),
                Buttons.plain(tr("email.test"), () -> account.test(known.sender())),
                Buttons.plain(tr("email.outbox"), outbox::open)));
        buttons.add(Buttons.plain(tr(saved.isPresent() ? "email.account" : "email.setUp"), account::edit));
    }

    private Element describe(MailAccount saved, boolean sending) {
        Element lines = HtmlFragment.element("div", "stack mail-state");
        lines.appendElement("p").text(sending ? tr("email.on", saved.sender()) : tr("email.off"));
        lines.appendChild(address.base()
                .map(base -> HtmlFragment.hint(tr("email.linksLeadTo", base)))
                .orElse(HtmlFragment.element("div", "error").text(tr("email.noBase"))));
        List<OutboxLine> all = mail.outbox(organiser);
        List<OutboxLine> waiting = all.stream()
                .filter(line -> sending && line.state() == OutboxLine.State.WAITING)
                .toList();
        long failed = all.stream()
                .filter(line -> line.state() == OutboxLine.State.FAILED)
                .count();
        Element counts = HtmlFragment.element("div", "row");
        if (!waiting.isEmpty()) {
            lines.appendChild(counts.appendChild(Tags.notable(tr("email.waiting", waiting.size()))));
        }
        if (failed > 0) {
            lines.appendChild(counts.appendChild(Tags.alarm(tr("email.failed", failed))));
        }
        waiting.stream()
                .flatMap(line -> line.trouble().stream())
                .findFirst()
                .ifPresent(trouble ->
                        lines.appendChild(HtmlFragment.element("div", "error").text(tr(trouble.key()))));
        return lines;
    }

    private void askToStart() {
        FormDialog.ask(
                tr("email.start"),
                tr("email.startHelp", mail.dueOnStarting(organiser))
                        + address.base()
                                .filter(base -> !base.startsWith("https:"))
                                .map(base -> " " + tr("email.onlyInTheRoom", base))
                                .orElse(""),
                tr("email.start"),
                () -> mail.setSending(organiser, true));
    }

    private void askToStop() {
        FormDialog.ask(
                tr("email.stop"), tr("email.stopHelp"), tr("email.stop"), () -> mail.setSending(organiser, false));
    }
}
