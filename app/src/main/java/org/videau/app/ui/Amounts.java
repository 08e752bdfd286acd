package org.videau.app.ui;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.math.BigDecimal;
import java.text.NumberFormat;
import org.videau.app.club.ClubService;
import org.videau.app.ui.kit.Texts;

/** Money as the club writes it. */
@SpringComponent
public record Amounts(ClubService club) {
    public String of(long cents) {
        NumberFormat format = club.currency()
                .map(currency -> {
                    NumberFormat withSymbol = NumberFormat.getCurrencyInstance(Texts.locale());
                    withSymbol.setCurrency(currency);
                    return withSymbol;
                })
                .orElseGet(() -> NumberFormat.getNumberInstance(Texts.locale()));
        format.setMinimumFractionDigits(2);
        format.setMaximumFractionDigits(2);
        return format.format(BigDecimal.valueOf(cents, 2));
    }
}
