package org.videau.app.platform.ui.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import java.net.URLEncoder;
import java.util.List;
import org.videau.app.platform.text.EmailAddress;
import org.videau.app.platform.ui.Addresses;

/** A message to copy, or to hand to the e-mail, SMS or WhatsApp of the user's own device. Videau sends nothing. */
public record ReadyMessage(String subject, String text, List<Recipient> to) {
    /** Some mail programs cut a longer link short, or ignore it. */
    private static final int LONGEST_LINK = 2000;

    /** The address and the number are as they were typed, and may be empty. */
    public record Recipient(String name, String email, String phone) {}

    public void open() {
        new FormDialog(subject, component()).open();
    }

    public Div component() {
        if (!Addresses.reachPhones()) {
            return Blocks.of("doubt", new Text(tr("phones.nothingToPrint")));
        }
        List<String> addresses = to.stream()
                .map(Recipient::email)
                .filter(EmailAddress::isValid)
                .distinct()
                .toList();
        String mail = mailto(addresses);
        // A text message to several people would show each the others' numbers.
        String phone = to.size() == 1 ? number(to.get(0).phone()) : "";
        Div message = Blocks.stack(
                new HtmlFragment(HtmlFragment.element("div", "row send")
                        .appendChild(HtmlFragment.link(mail, tr("ready.email")))
                        .appendChild(HtmlFragment.link("sms:" + phone + "?&body=" + escaped(text), tr("ready.sms")))
                        .appendChild(HtmlFragment.link(whatsApp(phone), "WhatsApp")
                                .attr("target", "_blank")
                                .attr("rel", "noopener noreferrer"))),
                Blocks.toCopy(text));
        String without = to.stream()
                .filter(person -> !EmailAddress.isValid(person.email()))
                .map(Recipient::name)
                .collect(joining(", "));
        if (!without.isEmpty()) {
            message.add(Blocks.hint(addresses.isEmpty() ? tr("ready.noEmailAtAll") : tr("ready.noEmail", without)));
        }
        if (mail.length() > LONGEST_LINK) {
            message.add(Blocks.hint(tr("ready.long")));
        }
        if (to.size() > 1 && !addresses.isEmpty()) {
            message.add(new Details(tr("ready.bcc", addresses.size()), Blocks.toCopy(String.join(", ", addresses))));
        }
        return message;
    }

    private String mailto(List<String> addresses) {
        String list = addresses.stream()
                .map(address -> escaped(address).replace("%40", "@"))
                .collect(joining(","));
        return "mailto:" + (to.size() > 1 && !list.isEmpty() ? "?bcc=" + list + "&" : list + "?") + "subject="
                + escaped(subject) + "&body=" + escaped(text.replace("\n", "\r\n"));
    }

    /** Without its country, a number would be a stranger's. WhatsApp then asks whom the message is for. */
    private String whatsApp(String phone) {
        return "https://wa.me/" + (phone.startsWith("+") ? phone.substring(1) : "") + "?text=" + escaped(text);
    }

    /** Empty unless it is one number. */
    private static String number(String typed) {
        String digits = typed.replace("(0)", "").replaceAll("[ .()-]", "").replaceFirst("^00", "+");
        return digits.matches("\\+?\\d{6,15}") ? digits : "";
    }

    private static String escaped(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
