package org.videau.app.desktop;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static org.videau.app.desktop.Desktop.tr;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Desktop;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.Frame;
import java.awt.desktop.AppReopenedListener;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.UIManager;
import javax.swing.UnsupportedLookAndFeelException;
import javax.swing.WindowConstants;
import javax.swing.filechooser.FileNameExtensionFilter;

/** The window and its dialogs, which know nothing of what they show. */
final class SmallWindow {
    private static final Color FELT = new Color(0x1f5c4a);
    private static final Color PAPER = new Color(0xf6f4ee);
    private static final int TEXT_COLUMNS = 34;
    private static final int GAP = 12;

    private final JFrame frame;

    SmallWindow(Runnable onClose, Runnable onReopen) {
        try {
            UIManager.setLookAndFeel(
                    System.getProperty("os.name").startsWith("Linux")
                            ? "javax.swing.plaf.nimbus.NimbusLookAndFeel"
                            : UIManager.getSystemLookAndFeelClassName());
        } catch (ReflectiveOperationException | UnsupportedLookAndFeelException missing) {
            // Swing's own look will do.
        }
        frame = new JFrame("Videau");
        frame.setIconImage(new ImageIcon(requireNonNull(SmallWindow.class.getResource("videau.png"))).getImage());
        frame.setResizable(false);
        frame.setLocationByPlatform(true);
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent closing) {
                onClose.run();
            }
        });
        // A Mac starts no second copy, and tells the first instead.
        if (System.getProperty("os.name").startsWith("Mac")) {
            Desktop.getDesktop().addAppEventListener((AppReopenedListener) reopened -> onReopen.run());
            Desktop.getDesktop().setQuitHandler((asked, answer) -> {
                onClose.run();
                answer.cancelQuit();
            });
        }
    }

    Page newPage() {
        return new Page();
    }

    /** From the top down, with the buttons in a row at the foot. */
    final class Page {
        private final JLabel title = new JLabel();
        private final Box body = Box.createVerticalBox();
        private final JPanel buttons = new JPanel(new FlowLayout(FlowLayout.RIGHT));

        Page title(String text) {
            title.setText(text);
            return this;
        }

        Page text(String text) {
            return add(paragraph(text));
        }

        Page copyable(String text) {
            return add(field(text));
        }

        Page mainButton(String label, Runnable action) {
            button(label, action);
            frame.getRootPane().setDefaultButton((JButton) buttons.getComponent(buttons.getComponentCount() - 1));
            return this;
        }

        Page button(String label, Runnable action) {
            JButton button = new JButton(label);
            button.addActionListener(pressed -> action.run());
            buttons.add(button);
            return this;
        }

        private Page add(JComponent part) {
            body.add(Box.createVerticalStrut(GAP));
            body.add(part);
            return this;
        }

        void show() {
            title.setOpaque(true);
            title.setBackground(FELT);
            title.setForeground(Color.WHITE);
            title.setFont(title.getFont().deriveFont(Font.BOLD, 18f));
            title.setBorder(BorderFactory.createEmptyBorder(GAP, GAP, GAP, GAP));
            body.setBorder(BorderFactory.createEmptyBorder(0, GAP, GAP, GAP));
            buttons.setOpaque(false);
            JPanel page = new JPanel(new BorderLayout());
            page.setBackground(PAPER);
            page.add(title, BorderLayout.NORTH);
            page.add(body, BorderLayout.CENTER);
            page.add(buttons, BorderLayout.SOUTH);
            frame.setContentPane(page);
            frame.pack();
            // Showing it again would take the focus from the browser.
            if (!frame.isVisible()) {
                frame.setVisible(true);
            }
        }
    }

    void bringUp() {
        frame.setState(Frame.NORMAL);
        frame.toFront();
    }

    void tell(String message, String toCopy) {
        Object[] parts =
                toCopy.isEmpty() ? new Object[] {paragraph(message)} : new Object[] {paragraph(message), field(toCopy)};
        JOptionPane.showMessageDialog(frame, parts, "Videau", JOptionPane.PLAIN_MESSAGE);
    }

    boolean confirm(String question, String action, JComponent... fields) {
        Object[] message = {paragraph(question), fields};
        Object[] answers = {action, tr("desktop.cancel")};
        return JOptionPane.showOptionDialog(
                        frame,
                        message,
                        "Videau",
                        JOptionPane.DEFAULT_OPTION,
                        JOptionPane.PLAIN_MESSAGE,
                        null,
                        answers,
                        action)
                == 0;
    }

    Optional<String> choose(String question, List<String> names, String action) {
        // Swing would draw a name that starts with <html> as a page.
        JComboBox<String> list =
                new JComboBox<>(names.stream().map(name -> " " + name).toArray(String[]::new));
        return confirm(question, action, list) ? Optional.of(names.get(list.getSelectedIndex())) : Optional.empty();
    }

    Optional<Path> chooseFileOrFolder(String title) {
        JFileChooser chooser = new JFileChooser();
        chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
        return chosen(chooser, title);
    }

    /** It proposes the last by name, which for backups is the newest. */
    Optional<Path> chooseZip(String title, Path from) {
        JFileChooser chooser = new JFileChooser(from.toFile());
        chooser.setAcceptAllFileFilterUsed(false);
        Stream.ofNullable(from.toFile().listFiles((folder, name) -> name.endsWith(".zip")))
                .flatMap(Stream::of)
                .max(comparing(File::getName))
                .ifPresent(chooser::setSelectedFile);
        chooser.setFileFilter(new FileNameExtensionFilter("zip", "zip"));
        return chosen(chooser, title);
    }

    private Optional<Path> chosen(JFileChooser chooser, String title) {
        chooser.setDialogTitle(title);
        return chooser.showOpenDialog(frame) == JFileChooser.APPROVE_OPTION
                ? Optional.of(chooser.getSelectedFile().toPath())
                : Optional.empty();
    }

    private static JTextArea paragraph(String text) {
        JTextArea area = new JTextArea(text, 0, TEXT_COLUMNS);
        area.setFont(UIManager.getFont("Label.font").deriveFont(14f));
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setBackground(new Color(0, true));
        area.setBorder(BorderFactory.createEmptyBorder());
        // Wrapped text only knows its height once it has a width.
        area.setSize(new Dimension(area.getPreferredSize().width, Short.MAX_VALUE));
        return area;
    }

    private static JTextField field(String text) {
        JTextField field = new JTextField(text);
        field.setFont(new Font(Font.MONOSPACED, Font.PLAIN, 16));
        field.setEditable(false);
        return field;
    }
}
