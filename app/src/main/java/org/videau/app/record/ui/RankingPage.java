package org.videau.app.record.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.List;
import org.jsoup.nodes.Element;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.kit.Downloads;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.platform.ui.plain.PageAddress;
import org.videau.app.platform.ui.plain.PageContent;
import org.videau.app.platform.ui.plain.PlainPage;
import org.videau.app.record.RankingService;
import org.videau.app.record.RankingTable;

/** The ranking as visitors read it, and its files. */
@Controller
record RankingPage(RankingService ranking) implements PlainPage {
    private static final int SHOWN = 200;

    @Override
    public String routes() {
        return "ranking";
    }

    @Override
    public boolean isLeisurely() {
        return true;
    }

    @Override
    public Topic changes(PageAddress address) {
        return RankingService.RATINGS;
    }

    @Override
    public PageContent draw(PageAddress address) {
        List<RankingTable.Line> lines = ranking.table().lines();
        return new PageContent(
                tr("nav.ranking"),
                lines.stream()
                        .findFirst()
                        .map(RankingTable.Line::career)
                        .map(first -> tr(
                                "ranking.leader",
                                first.player().name(),
                                String.valueOf(Math.round(first.rating().value())),
                                lines.size()))
                        .orElse(tr("ranking.none")),
                new Element("div")
                        .appendChild(HtmlFragment.heading(tr("nav.ranking"), ""))
                        .appendChild(HtmlFragment.element("div", "row toolbar")
                                .appendChild(address.searchBox(tr("player.find")))
                                .appendChild(HtmlFragment.link("ranking/matches", tr("matches.title"))))
                        .appendChild(list(address.search())));
    }

    Element list(String search) {
        RankingTable table = ranking.table();
        Element list = RankingDrawing.of(table, search, SHOWN);
        return table.lines().isEmpty()
                ? list
                : list.appendChild(Downloads.plainSheet(tr("ranking.download"), "files/ranking"));
    }

    @GetMapping("/files/ranking.{kind:xlsx|csv}")
    ResponseEntity<byte[]> file(@PathVariable String kind) {
        return Downloads.answer(ranking.sheet(Texts.locale()), kind);
    }
}
