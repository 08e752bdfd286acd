package org.videau.app.phone.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import com.vaadin.flow.shared.Registration;
import java.util.List;
import org.videau.app.event.EventId;
import org.videau.app.event.Festival;
import org.videau.app.event.FestivalId;
import org.videau.app.event.FestivalService;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.NotFoundView;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Offer;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.programme.RegistrationService;
import org.videau.app.programme.ui.FestivalTools;
import org.videau.app.programme.ui.FestivalsView;

/** A festival's page for the staff, and for a visitor who is registering. Other visitors get {@link FestivalPage}. */
@Route(value = "festivals", layout = MainLayout.class)
@AnonymousAllowed
public final class FestivalView extends Div implements HasUrlParameter<Long>, HasDynamicTitle {
    private final transient FestivalPage page;
    private final transient FestivalService festivals;
    private final transient FestivalTools tools;
    private final transient RegistrationService registration;
    private final transient LiveUpdates live;

    private final Div head = new Div();
    private final HtmlFragment programme = new HtmlFragment();

    private Registration following = () -> {};
    private transient List<Object> headShown = List.of();
    private FestivalId id = FestivalId.NONE;
    private String title = "";

    FestivalView(
            FestivalPage page,
            FestivalTools tools,
            RegistrationService registration,
            LiveUpdates live,
            RequestList requests) {
        this.page = page;
        this.festivals = page.festivals();
        this.tools = tools;
        this.registration = registration;
        this.live = live;
        addClassName("festival");
        setClassName("reload-on-wake", !CurrentUser.may(Right.SCORE));
        add(head, requests, programme.onAction(event -> tools.manage(new EventId(event))));
    }

    @Override
    public void setParameter(BeforeEvent navigation, Long parameter) {
        id = new FestivalId(parameter);
        following.remove();
        NotFoundView.unlessFound(navigation, () -> {
            title = festivals.get(id).name();
            if (!CurrentUser.may(Right.SCORE) && !Offer.isAskedBy(navigation)) {
                navigation.forwardToUrl("festivals/" + id);
                return;
            }
            following = live.follow(this, FestivalPage.SHOWN, this::refresh);
            Offer.takeUp(navigation, page.offers(festivals.get(id)));
        });
    }

    private void refresh() {
        if (festivals.all().stream().noneMatch(festival -> festival.id().equals(id))) {
            UI.getCurrent().navigate(FestivalsView.class);
            return;
        }
        Festival festival = festivals.get(id);
        boolean organiser = CurrentUser.may(Right.ORGANISE);
        List<StoredTournament> events = festivals.eventsOf(id);
        List<Object> windows = events.stream()
                .<Object>map(event -> List.of(
                        event.id(),
                        registration.windowOf(event),
                        event.tournament().isDrawn() || registration.isFull(event)))
                .toList();
        Div links = Blocks.of(
                "row links toolbar", (organiser ? tools.of(id) : List.<Component>of()).toArray(Component[]::new));
        page.calendarLink(festival).ifPresent(link -> links.add(new HtmlFragment(link)));
        Div next = new Div(
                Blocks.heading(
                        festival.name(),
                        page.drawing().facts(festival),
                        page.offers(festival).stream().map(Offer::button).toArray(Component[]::new)),
                links);
        // A tap on a button that has just been replaced is lost.
        List<Object> keys = List.of(next.getElement().getTextRecursively(), windows);
        if (!keys.equals(headShown)) {
            headShown = keys;
            head.removeAll();
            head.add(next);
        }
        programme.show(page.drawing().of(festival, organiser));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(title);
    }
}
