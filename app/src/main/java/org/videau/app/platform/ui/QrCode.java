package org.videau.app.platform.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.videau.app.platform.network.PublicAddress;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.HtmlFragment;

/** An address or a Wi-Fi as a QR code: always black on white, since phones read dark themes badly. */
public final class QrCode {
    private QrCode() {}

    public static Element of(String text) {
        BitMatrix modules;
        try {
            // Naming an encoding makes a denser code, so it is kept for the texts that need it.
            Map<EncodeHintType, ?> hints = text.chars().allMatch(letter -> letter < 128)
                    ? Map.of()
                    : Map.of(EncodeHintType.CHARACTER_SET, "UTF-8");
            modules = new QRCodeWriter().encode(text, BarcodeFormat.QR_CODE, 0, 0, hints);
        } catch (WriterException tooLong) {
            throw new IllegalArgumentException(tooLong);
        }
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                path.append(modules.get(x, y) ? "M" + x + " " + y + "h1v1h-1z" : "");
            }
        }
        Element code = HtmlFragment.element("svg", "qr")
                .attr("viewBox", "0 0 " + modules.getWidth() + " " + modules.getHeight())
                .attr("role", "img")
                .attr("aria-label", tr("page.qrCode"));
        code.appendElement("path").attr("d", path.toString());
        return code;
    }

    /** Nothing, if the code would only lead a phone to itself. */
    public static Element forPhones(String address) {
        return PublicAddress.isLoopback(address) ? new Element("div") : of(address);
    }

    public static Element to(String route) {
        return forPhones(Addresses.of(route));
    }

    /** The code, with the address in full for whoever cannot scan it. */
    public static Div withAddress(String route) {
        Div code = Blocks.stack(
                Addresses.reachPhones()
                        ? new HtmlFragment(to(route))
                        : Blocks.of("doubt", new Text(tr("phones.noNetwork"))),
                Blocks.toCopy(Addresses.of(route)));
        if (CurrentUser.may(Right.ORGANISE)) {
            code.add(new Anchor("club/phones", tr("phones.title")));
        }
        return code;
    }
}
