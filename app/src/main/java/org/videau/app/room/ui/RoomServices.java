package org.videau.app.room.ui;

import org.springframework.stereotype.Component;
import org.videau.app.room.AttendanceService;
import org.videau.app.room.LinkService;
import org.videau.app.room.ReportService;
import org.videau.app.room.RoomService;
import org.videau.app.room.SelfService;

/** The services behind the room's screens. */
@Component
record RoomServices(
        RoomService room,
        AttendanceService register,
        LinkService links,
        SelfService self,
        ReportService reports,
        Calls calls) {}
