package org.videau.app.operations;

import static org.videau.app.Patience.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.videau.app.journey.Programs;
import org.videau.app.journey.Server;

/** Caddy with the package's own site, on loopback. It signs its own certificate, which nothing else is told to trust. */
final class Caddy implements Server, AutoCloseable {
    static final String DOMAIN = "club.localhost";

    /** Debian's own Caddyfile answers on the HTTP port for any name, and the package leaves that site in place. */
    private static final String CADDYFILE = """
        {
            admin off
            local_certs
            skip_install_trust
            default_bind 127.0.0.1
            http_port %1$d
            https_port %2$d
            servers {
                protocols h1 h2
            }
        }
        :%1$d {
            respond "Another site"
        }
        import "%3$s"
        """;

    private final Path program = Programs.find("Install Caddy to test a hosted club", "caddy");
    private final Path folder;
    private final int httpPort;
    private final int httpsPort;
    private Server videau;
    private Process process;

    Caddy(Path folder) throws IOException {
        this.folder = folder;
        try (ServerSocket http = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
                ServerSocket https = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            httpPort = http.getLocalPort();
            httpsPort = https.getLocalPort();
        }
    }

    void startInFrontOf(Server server) throws IOException {
        videau = server;
        Path site = Path.of("src/packaging/server/site.caddy").toAbsolutePath();
        Path file = Files.writeString(folder.resolve("Caddyfile"), CADDYFILE.formatted(httpPort, httpsPort, site));
        ProcessBuilder caddy = new ProcessBuilder(program.toString(), "run", "--config", file.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("caddy.log").toFile());
        caddy.environment().clear();
        caddy.environment()
                .putAll(Map.of("HOME", folder.toString(), "DOMAIN", DOMAIN, "PORT", String.valueOf(server.port())));
        process = caddy.start();
        await().pollInterval(Duration.ofMillis(50))
                .until(this::log, log -> log.contains("certificate obtained successfully") || !process.isAlive());
        if (!process.isAlive()) {
            throw new IOException(log());
        }
    }

    /** The headers and the body that a visitor from that address gets. Unlike the browser, it checks the certificate. */
    String fetch(String from, String... request) throws IOException, InterruptedException {
        Path authority = folder.resolve(".local/share/caddy/pki/authorities/local/root.crt");
        Stream<Object> curl =
                Stream.of("curl", "-q", "-4", "-sSi", "--noproxy", "*", "--cacert", authority, "--interface", from);
        return Programs.run(Stream.concat(curl, Stream.of(request)).toArray());
    }

    String log() throws IOException {
        return Files.readString(folder.resolve("caddy.log"));
    }

    String plainUrl(String path) {
        return "http://" + DOMAIN + ":" + httpPort + "/" + path;
    }

    @Override
    public String url(String path) {
        return "https://" + DOMAIN + ":" + httpsPort + "/" + path;
    }

    @Override
    public int port() {
        return httpsPort;
    }

    @Override
    public String setupLink() throws IOException {
        return videau.setupLink().replace(videau.url(""), url(""));
    }

    @Override
    public void close() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }
}
