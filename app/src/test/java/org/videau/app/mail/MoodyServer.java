package org.videau.app.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** An SMTP server that answers as it is told, for the failures that a sound one does not have. */
final class MoodyServer implements AutoCloseable {
    static final String HANG_UP = "";

    /** By the start of a command, where a full stop is the end of a message. */
    final Map<String, String> answers = new ConcurrentHashMap<>();

    final List<String> heard = new CopyOnWriteArrayList<>();
    private final ServerSocket socket = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"));

    MoodyServer() throws IOException {
        new Thread(() -> {
                    while (!socket.isClosed()) {
                        try (Socket client = socket.accept()) {
                            talk(client);
                        } catch (IOException gone) {
                            // The client has left, or the test is over.
                        }
                    }
                })
                .start();
    }

    MailAccount account() {
        return new MailAccount(
                "127.0.0.1", socket.getLocalPort(), MailAccount.Security.NONE, "", "club@example.org", Locale.ENGLISH);
    }

    private void talk(Socket client) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8));
        client.getOutputStream().write("220 ready\r\n".getBytes(UTF_8));
        boolean inMessage = false;
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (!inMessage || line.equals(".")) {
                heard.add(line);
                inMessage = line.equals("DATA");
                String answer = answers.keySet().stream()
                        .filter(line::startsWith)
                        .findFirst()
                        .map(answers::get)
                        .orElse(inMessage ? "354 go on" : "250 ok");
                if (answer.equals(HANG_UP)) {
                    return;
                }
                client.getOutputStream().write((answer + "\r\n").getBytes(UTF_8));
            }
        }
    }

    long messages() {
        return heard.stream().filter("."::equals).count();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
