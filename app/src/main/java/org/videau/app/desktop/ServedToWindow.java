package org.videau.app.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Locale;
import org.springframework.context.ConfigurableApplicationContext;
import org.videau.app.Videau;
import org.videau.app.people.Account;
import org.videau.app.people.StaffService;
import org.videau.app.people.Welcome;
import org.videau.app.platform.network.PublicAddress;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.text.ProblemException;
import org.videau.rules.text.Names;

/**
 * The server, as the window runs it. Its first line of input is its flags, which a command line would garble on Windows. It stops
 * in good order when its input ends, so it never outlives the window.
 */
public final class ServedToWindow {
    private static final int USUAL_PORT = 8080;
    private static final int PORTS_TRIED = 20;

    private ServedToWindow() {}

    @SuppressWarnings("FutureReturnValueIgnored")
    public static void main(String[] none) throws IOException {
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        // One stream for all that Videau says, without what Java itself notes on the other.
        System.setErr(System.out);
        // A start or a request that hangs would never see the end of the input.
        ProcessHandle.current().parent().ifPresent(parent -> parent.onExit().thenRun(() -> System.exit(0)));
        BufferedReader window = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        String[] flags = window.readLine().split(Request.SEPARATOR);
        if (System.getenv("SERVER_PORT") == null) {
            System.setProperty("server.port", String.valueOf(freePort()));
        }
        ConfigurableApplicationContext server = Videau.start(flags);
        for (String line = window.readLine(); line != null; line = window.readLine()) {
            String[] words = line.split(Request.SEPARATOR, -1);
            System.out.println(Request.ANSWER + answer(server, Request.valueOf(words[0]), words[1]));
        }
        System.exit(0);
    }

    /** The same at each start while it can be, since links carry it. */
    private static int freePort() throws IOException {
        for (int port = USUAL_PORT; port < USUAL_PORT + PORTS_TRIED; port++) {
            if (isFree(port, "0.0.0.0") && isFree(port, "127.0.0.1")) {
                return port;
            }
        }
        return 0;
    }

    /** Windows and macOS let a server take all addresses while another program holds the loopback one. */
    private static boolean isFree(int port, String address) throws IOException {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getByName(address))) {
            return socket.isBound();
        } catch (BindException taken) {
            return false;
        }
    }

    /** The first word is empty, or the reason for a refusal. */
    private static String answer(ConfigurableApplicationContext server, Request request, String argument) {
        try {
            StaffService staff = server.getBean(StaffService.class);
            List<String> words = switch (request) {
                case PAGE -> List.of(server.getBean(Welcome.class).firstPage());
                case ADDRESS_FOR_PHONES ->
                    server.getBean(PublicAddress.class).base().stream().toList();
                case ACCOUNTS ->
                    staff.all(Actor.COMMAND_LINE).stream().map(Account::name).toList();
                case NEW_PASSWORD -> List.of(staff.resetPassword(Actor.COMMAND_LINE, argument));
            };
            return words.stream().map(word -> Request.SEPARATOR + word).collect(joining());
        } catch (RuntimeException failure) {
            return Names.tidy(
                    failure instanceof ProblemException problem
                            ? problem.reason().in(Locale.getDefault())
                            : failure.toString());
        }
    }
}
