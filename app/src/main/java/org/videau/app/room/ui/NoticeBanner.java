package org.videau.app.room.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.springframework.dao.DataAccessException;
import org.videau.app.platform.ui.RoomBanner;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.room.RoomNotice;
import org.videau.app.room.TimetableService;

/** The pause or the break under way, and the announcement. */
@SpringComponent
public record NoticeBanner(TimetableService timetable, Clock clock) implements RoomBanner {
    @Override
    public Element element() {
        Element banner = HtmlFragment.element("div", "room-banner");
        try {
            RoomNotice notice = timetable.notice();
            Optional<String> stop = notice.paused()
                    ? Optional.of(tr("timetable.pausedBanner"))
                    : timetable
                            .breakUnderWay()
                            .map(pause -> tr(
                                    "timetable.breakBanner",
                                    pause.name(),
                                    Texts.moment(
                                            pause.until()
                                                    .atZone(clock.getZone())
                                                    .toInstant(),
                                            clock)));
            stop.ifPresent(words -> banner.appendChild(line(Icon.PAUSE_FILL, words)));
            return notice.announcement().isEmpty()
                    ? banner
                    : banner.appendChild(line(Icon.MEGAPHONE, notice.announcement()));
        } catch (DataAccessException down) {
            // The page that says so has this layout too.
            return banner;
        }
    }

    private static Element line(Icon icon, String words) {
        return new Element("p").appendChild(icon.element()).appendChild(new Element("span").text(words));
    }
}
