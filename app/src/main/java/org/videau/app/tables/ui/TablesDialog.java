package org.videau.app.tables.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.textfield.IntegerField;
import org.videau.app.tables.Room;
import org.videau.app.tables.RoomService;
import org.videau.app.tables.TableAssignment;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.FormDialog;

/** How many tables there are, which are out of service, and moving a match. */
final class TablesDialog {
    private TablesDialog() {}

    static void open(RoomService service) {
        Room room = service.current();
        IntegerField count = Fields.integer(tr("desk.tableCount"), room.tables().size(), 0, RoomService.MAX_TABLES);
        MultiSelectComboBox<Integer> closed =
                new MultiSelectComboBox<>(tr("desk.outOfService"), room.tables().keySet());
        closed.setValue(room.tables().keySet().stream()
                .filter(table -> !room.tablesInService().contains(table))
                .toList());
        ComboBox<Integer> from = new ComboBox<>(
                tr("desk.moveFrom"),
                room.assignments().stream().map(TableAssignment::table).toList());
        ComboBox<Integer> to = new ComboBox<>(tr("desk.moveTo"), room.tablesInService());
        FormDialog dialog = new FormDialog(tr("desk.arrange"), count, closed, Fields.row(from, to));
        dialog.confirm(tr("action.save"), () -> {
            int tables = Fields.valueOf(count);
            if (!from.isEmpty() && !to.isEmpty()) {
                service.move(CurrentUser.actor(), from.getValue(), to.getValue());
            }
            service.setTableCount(CurrentUser.actor(), tables);
            room.tables().forEach((table, inService) -> {
                if (inService == closed.getValue().contains(table)) {
                    service.setInService(CurrentUser.actor(), table, !inService);
                }
            });
        });
        dialog.open();
    }
}
