package org.videau.app.phone.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.OptionalParameter;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import com.vaadin.flow.shared.Registration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.videau.app.event.ReportsChanged;
import org.videau.app.event.TournamentService;
import org.videau.app.mail.ui.LostLinkForm;
import org.videau.app.people.LinkHolder;
import org.videau.app.people.LinkService;
import org.videau.app.people.LinksRevoked;
import org.videau.app.people.PlayerService;
import org.videau.app.phone.AppointmentsChanged;
import org.videau.app.phone.PhoneRequest;
import org.videau.app.phone.PhoneRequestService;
import org.videau.app.phone.RequestsChanged;
import org.videau.app.phone.SelfService;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.HeldKeys;
import org.videau.app.platform.ui.KeptOpenView;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.RememberedLink;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.programme.RegistrationChanged;
import org.videau.app.record.ImportsChanged;
import org.videau.app.record.SeasonsChanged;
import org.videau.app.room.DeskStateChanged;
import org.videau.app.room.RoomChanged;

/** The way to a person's own page: by their link, or by a request to the desk. A link that comes in its address leaves it at once. */
@Route(value = "me", layout = MainLayout.class)
@AnonymousAllowed
@Menu(title = "nav.me", order = 0, icon = "PERSON")
public final class PersonalView extends Div implements HasUrlParameter<String>, HasDynamicTitle, KeptOpenView {

    private static final Topic TOPIC = TournamentService.ANY_TOURNAMENT
            .or(Topic.of(RoomChanged.class))
            .or(Topic.of(ReportsChanged.class))
            .or(Topic.of(LinksRevoked.class))
            .or(Topic.of(RequestsChanged.class))
            .or(Topic.of(DeskStateChanged.class))
            .or(Topic.of(AppointmentsChanged.class))
            .or(Topic.of(RegistrationChanged.class))
            .or(Topic.of(ImportsChanged.class))
            .or(Topic.of(SeasonsChanged.class));

    private final transient PlayerService players;
    private final transient SelfService self;
    private final transient SignUpDialog dialog;
    private final transient RememberedPerson remembered;
    private final transient PhoneRequestService requests;
    private final transient LinkService links;
    private final transient LiveUpdates live;
    private final transient LostLinkForm lostLink;
    private final OwnPage page;
    private Registration following = () -> {};
    private String token = "";

    PersonalView(
            LinkService links,
            LiveUpdates live,
            PhoneRequestService requests,
            RememberedPerson remembered,
            SignUpDialog dialog,
            SelfService self,
            PlayerService players,
            OwnPage page,
            LostLinkForm lostLink) {
        this.lostLink = lostLink;
        this.page = page;
        this.players = players;
        this.self = self;
        this.dialog = dialog;
        this.remembered = remembered;
        this.requests = requests;
        this.links = links;
        this.live = live;
        addClassNames("narrow", "stack", "personal", "reload-on-wake");
    }

    @Override
    public void setParameter(BeforeEvent navigation, @OptionalParameter @Nullable String parameter) {
        following.remove();
        if (parameter == null || parameter.startsWith(RememberedLink.BORROWED)) {
            open(parameter == null ? RememberedLink.get() : HeldKeys.of(parameter));
            return;
        }
        try {
            LinkHolder me = links.open(parameter, Addresses.ofVisitor());
            if (me.isForEveryEvent() && isOwnPhone(me)) {
                RememberedLink.set(parameter);
            }
            navigation.forwardTo(RememberedLink.routeOf(parameter));
        } catch (ProblemException refused) {
            showWithoutALink(tr(refused.reason()));
        }
    }

    private void open(Optional<String> secret) {
        following.remove();
        removeAll();
        token = secret.orElse("");
        if (token.isEmpty()) {
            showWithoutALink(tr("me.noLink"));
            return;
        }
        try {
            if (requests.madeWith(token).isEmpty()) {
                links.open(token, Addresses.ofVisitor());
                noteSeen();
            }
            if (RememberedLink.is(token)) {
                RememberedLink.set(token);
            }
            following = live.follow(this, TOPIC, this::refresh);
        } catch (ProblemException refused) {
            if (refused.kind() == ProblemException.Kind.FORBIDDEN && RememberedLink.is(token)) {
                RememberedLink.forget();
            }
            showWithoutALink(tr(refused.reason()));
        }
    }

    /** Not in a live update, which also reaches a phone in a pocket, nor when the desk has a look. */
    private void noteSeen() {
        if (RememberedLink.is(token) || !CurrentUser.may(Right.SCORE)) {
            Notices.attempt(() -> self.noteSeen(token));
        }
    }

    /** The desk's laptop opens anyone's link, and a phone may be lent. There, remembering takes a tap. */
    private boolean isOwnPhone(LinkHolder me) {
        return remembered.get().map(other -> other.player() == me.player()).orElse(!CurrentUser.may(Right.SCORE));
    }

    private void showWithoutALink(String why) {
        following.remove();
        removeAll();
        add(Blocks.heading(tr("me.title")), new Paragraph(why), dialog.askForThePage(() -> open(RememberedLink.get())));
        lostLink.offer().ifPresent(this::add);
    }

    private void showTheCode(PhoneRequest request) {
        removeAll();
        add(
                Blocks.heading(tr("request.sent")),
                SignUpDialog.codeCard(players.get(request.player()).name(), request.code()),
                Blocks.hint(tr("request.nothingYet") + " " + tr("request.pageFollows")),
                Buttons.quiet(tr("request.notMe"), () -> {
                    RememberedLink.forget();
                    open(Optional.empty());
                }));
    }

    private void refresh() {
        Optional<PhoneRequest> waiting = requests.madeWith(token);
        if (waiting.isPresent()) {
            showTheCode(waiting.get());
            return;
        }
        LinkHolder me;
        try {
            me = links.holder(token);
        } catch (ProblemException revoked) {
            showWithoutALink(tr(page.getParent().isEmpty() ? "request.refused" : "me.badLink"));
            return;
        }
        if (page.getParent().isEmpty()) {
            removeAll();
            add(page);
            page.open(token, me);
        }
        page.refresh(me);
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("me.title"));
    }
}
