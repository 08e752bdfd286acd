package org.videau.app.league.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import com.vaadin.flow.shared.Registration;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.videau.app.event.ReportsChanged;
import org.videau.app.event.TournamentService;
import org.videau.app.event.ui.ReportList;
import org.videau.app.league.LeagueId;
import org.videau.app.league.LeagueSeason;
import org.videau.app.league.LeagueSeasonId;
import org.videau.app.league.LeagueService;
import org.videau.app.league.LeaguesChanged;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.NotFoundView;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;

/** A league's page: its latest season, or the one that the address names. */
@Route(value = "leagues/:league(\\d{1,18})/:season?(\\d{1,18})", layout = MainLayout.class)
@AnonymousAllowed
public final class LeagueView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private static final Topic TOPIC =
            TournamentService.ANY_TOURNAMENT.or(Topic.of(LeaguesChanged.class)).or(Topic.of(ReportsChanged.class));

    private final Div head = new Div();
    private final HtmlFragment behind = new HtmlFragment();
    private final HtmlFragment divisions = new HtmlFragment();
    private Registration following = () -> {};
    private transient List<Object> headShown = List.of();
    private transient Optional<LeagueSeasonId> chosen = Optional.empty();
    private LeagueId id = LeagueId.NONE;
    private String title = "";
    private final transient LeagueService leagues;
    private final transient LeagueDrawing drawing;
    private final transient SeasonSteps steps;
    private final transient LeagueTools tools;
    private final ReportList waiting;
    private final transient LiveUpdates live;

    LeagueView(
            LeagueService leagues,
            LeagueDrawing drawing,
            SeasonSteps steps,
            LeagueTools tools,
            ReportList waiting,
            LiveUpdates live) {
        this.leagues = leagues;
        this.drawing = drawing;
        this.steps = steps;
        this.tools = tools;
        this.waiting = waiting;
        this.live = live;
        waiting.addClassName("reports");
        waiting.setVisible(CurrentUser.may(Right.SCORE));
        setClassName("reload-on-wake", !CurrentUser.may(Right.SCORE));
        add(
                head,
                Blocks.stack(
                        waiting,
                        divisions.onNamedAction(button -> season().ifPresent(season -> steps.adjust(season, button))),
                        behind.onNamedAction(button -> season().ifPresent(season -> tools.remind(season, button)))));
    }

    @Override
    public void beforeEnter(BeforeEnterEvent navigation) {
        NotFoundView.unlessFound(navigation, () -> {
            id = navigation
                    .getRouteParameters()
                    .getLong("league")
                    .map(LeagueId::new)
                    .orElseThrow();
            chosen = navigation.getRouteParameters().getLong("season").map(LeagueSeasonId::new);
            title = leagues.get(id).name();
            if (season().isEmpty()) {
                throw ProblemException.notFound("league.unknown");
            }
            following.remove();
            following = live.follow(
                    this,
                    TOPIC,
                    () -> season().ifPresentOrElse(
                                    this::show, () -> UI.getCurrent().navigate(LeaguesView.class)));
        });
    }

    private Optional<LeagueSeason> season() {
        return leagues.all().stream()
                .filter(league -> league.id().equals(id))
                .flatMap(league -> league.seasons().stream())
                .filter(season -> chosen.orElse(season.id()).equals(season.id()))
                .findFirst();
    }

    private void show(LeagueSeason season) {
        boolean organiser = CurrentUser.may(Right.ORGANISE);
        Div next = new Div(Blocks.heading(
                leagues.get(id).name(),
                drawing.facts(season),
                steps.next(season).filter(any -> organiser).stream().toArray(Component[]::new)));
        if (organiser) {
            next.add(Blocks.of("row links toolbar", tools.of(season).toArray(Component[]::new)));
        }
        // A tap on a button that has just been replaced is lost.
        List<Object> keys = List.of(season, next.getElement().getTextRecursively());
        if (!keys.equals(headShown)) {
            headShown = keys;
            head.removeAll();
            head.add(next);
        }
        waiting.show(report ->
                CurrentUser.may(Right.SCORE) && season.holds(report.part().event()));
        divisions.show(drawing.of(season, organiser));
        behind.show(organiser ? tools.behind(season).orElse(new Element("div")) : new Element("div"));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(title);
    }
}
