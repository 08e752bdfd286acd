package org.videau.app.mail;

import static java.util.Objects.requireNonNull;

import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UnsupportedEncodingException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.Date;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import javax.net.ssl.SSLException;
import org.eclipse.angus.mail.smtp.SMTPAddressFailedException;
import org.eclipse.angus.mail.smtp.SMTPSendFailedException;
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.text.Causes;

/** One connection to the club's mail server. It is no bean, so that the mail library is only loaded for a first mail. */
final class Smtp implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofSeconds(20);

    private final MailAccount account;
    private final String password;
    private final Session session;
    private @Nullable Transport transport;
    private boolean handedOver;

    Smtp(MailAccount account, String password, Duration patience) {
        this.account = account;
        this.password = password;
        Properties settings = new Properties();
        Map.of(
                        "connectiontimeout",
                        patience.toMillis(),
                        "timeout",
                        patience.toMillis(),
                        "auth",
                        !account.user().isEmpty(),
                        "ssl.enable",
                        account.security() == MailAccount.Security.TLS,
                        "ssl.checkserveridentity",
                        true,
                        "starttls.enable",
                        account.security() == MailAccount.Security.STARTTLS,
                        "starttls.required",
                        account.security() == MailAccount.Security.STARTTLS,
                        "quitwait",
                        false,
                        // This machine's own name is slow to find, and is nobody's business.
                        "localhost",
                        account.sender().substring(account.sender().indexOf('@') + 1))
                .forEach((name, value) -> settings.setProperty("mail.smtp." + name, value.toString()));
        settings.setProperty("mail.from", account.sender());
        session = Session.getInstance(settings);
    }

    /** Empty if it worked. */
    Optional<Trouble> connect() {
        try {
            if (transport == null) {
                Transport opening = session.getTransport("smtp");
                boolean signsIn = !account.user().isEmpty();
                opening.connect(
                        account.host(), account.port(), signsIn ? account.user() : null, signsIn ? password : null);
                transport = opening;
            }
            return Optional.empty();
        } catch (MessagingException failure) {
            return Optional.of(ofConnection(failure));
        }
    }

    /** Once connected. Empty if the server has taken it. After a failure the connection is closed, since its state is unknown. */
    Optional<Trouble> send(Letter letter) {
        handedOver = false;
        try {
            MimeMessage message = message(letter);
            requireNonNull(transport).sendMessage(message, message.getAllRecipients());
            return Optional.empty();
        } catch (MessagingException | UnsupportedEncodingException failure) {
            close();
            return Optional.of(ofMessage(failure));
        }
    }

    private MimeMessage message(Letter letter) throws MessagingException, UnsupportedEncodingException {
        MimeMessage message = new MimeMessage(session) {
            @Override
            public void writeTo(OutputStream server, String[] leftOut) throws IOException, MessagingException {
                super.writeTo(server, leftOut);
                handedOver = true;
            }
        };
        message.setFrom(new InternetAddress(account.sender(), asText(letter.fromName()), "UTF-8"));
        message.setRecipient(MimeMessage.RecipientType.TO, new InternetAddress(letter.to(), true));
        message.setSubject(asText(letter.subject()), "UTF-8");
        message.setText(letter.text(), "UTF-8");
        message.setSentDate(Date.from(letter.date()));
        message.setHeader("Auto-Submitted", "auto-generated");
        if (letter.unsubscribe().isPresent()) {
            message.setHeader("List-Unsubscribe", "<" + letter.unsubscribe().get() + ">");
            // RFC 8058 allows it over HTTPS only.
            if (letter.unsubscribe().get().startsWith("https:")) {
                message.setHeader("List-Unsubscribe-Post", "List-Unsubscribe=One-Click");
            }
        }
        return message;
    }

    /** A line break would start another header, and a mail program decodes what follows "=?". */
    private static String asText(String typed) {
        return typed.replaceAll("\\p{Cc}+", " ").replace("=?", "= ?");
    }

    private Trouble ofMessage(Exception failure) {
        if (has(failure, AddressException.class)) {
            return Trouble.ADDRESS;
        }
        Optional<Integer> aboutRecipient =
                Causes.find(failure, SMTPAddressFailedException.class).map(SMTPAddressFailedException::getReturnCode);
        int code = aboutRecipient
                .or(() ->
                        Causes.find(failure, SMTPSendFailedException.class).map(SMTPSendFailedException::getReturnCode))
                .orElse(0);
        if (code < 400) {
            return handedOver ? Trouble.UNSURE : ofConnection(failure);
        }
        if (code < 500) {
            return Trouble.BUSY;
        }
        return aboutRecipient.isPresent() ? Trouble.ADDRESS : handedOver ? Trouble.REFUSED : Trouble.SENDER;
    }

    private static Trouble ofConnection(Exception failure) {
        if (has(failure, UnknownHostException.class)) {
            return Trouble.UNKNOWN_HOST;
        }
        if (has(failure, SocketTimeoutException.class)) {
            return Trouble.TIMEOUT;
        }
        if (has(failure, CertificateException.class)) {
            return Trouble.CERTIFICATE;
        }
        if (has(failure, AuthenticationFailedException.class)) {
            return Trouble.SIGN_IN;
        }
        // The library has no exception of its own for a server that does not offer it.
        return has(failure, SSLException.class)
                        || String.valueOf(failure.getMessage()).contains("STARTTLS")
                ? Trouble.NO_TLS
                : Trouble.UNREACHABLE;
    }

    private static boolean has(Exception failure, Class<? extends Throwable> cause) {
        return Causes.find(failure, cause).isPresent();
    }

    @Override
    public void close() {
        try {
            if (transport != null) {
                transport.close();
            }
        } catch (MessagingException alreadyGone) {
            // Whatever the server has taken, it keeps.
        }
        transport = null;
    }
}
