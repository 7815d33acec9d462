package graders.standin;

import graders.host.Timeline;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Locale;
import java.util.TimeZone;

/** java.time and Calendar, on the session's clock. */
public final class Dates {
    /** Making a date is as slow as this many looks at the bare clock. */
    private static final int LOOKS = 10;

    private Dates() {}

    public static Instant Instant_now() {
        return Instant.ofEpochSecond(0, Timeline.now(LOOKS));
    }

    public static Clock Clock_system(ZoneId zone) {
        return new SessionClock(zone);
    }

    public static Clock Clock_systemUTC() {
        return Clock_system(ZoneOffset.UTC);
    }

    public static Clock Clock_systemDefaultZone() {
        return Clock_system(ZoneId.systemDefault());
    }

    public static LocalTime LocalTime_now() {
        return LocalTime.now(Clock_systemDefaultZone());
    }

    public static LocalTime LocalTime_now(ZoneId zone) {
        return LocalTime.now(Clock_system(zone));
    }

    public static LocalDate LocalDate_now() {
        return LocalDate.now(Clock_systemDefaultZone());
    }

    public static LocalDate LocalDate_now(ZoneId zone) {
        return LocalDate.now(Clock_system(zone));
    }

    public static LocalDateTime LocalDateTime_now() {
        return LocalDateTime.now(Clock_systemDefaultZone());
    }

    public static LocalDateTime LocalDateTime_now(ZoneId zone) {
        return LocalDateTime.now(Clock_system(zone));
    }

    public static ZonedDateTime ZonedDateTime_now() {
        return ZonedDateTime.now(Clock_systemDefaultZone());
    }

    public static ZonedDateTime ZonedDateTime_now(ZoneId zone) {
        return ZonedDateTime.now(Clock_system(zone));
    }

    public static OffsetDateTime OffsetDateTime_now() {
        return OffsetDateTime.now(Clock_systemDefaultZone());
    }

    public static OffsetDateTime OffsetDateTime_now(ZoneId zone) {
        return OffsetDateTime.now(Clock_system(zone));
    }

    public static OffsetTime OffsetTime_now() {
        return OffsetTime.now(Clock_systemDefaultZone());
    }

    public static OffsetTime OffsetTime_now(ZoneId zone) {
        return OffsetTime.now(Clock_system(zone));
    }

    public static MonthDay MonthDay_now() {
        return MonthDay.now(Clock_systemDefaultZone());
    }

    public static MonthDay MonthDay_now(ZoneId zone) {
        return MonthDay.now(Clock_system(zone));
    }

    public static InstantSource InstantSource_system() {
        return Clock_systemUTC();
    }

    public static Year Year_now() {
        return Year.now(Clock_systemDefaultZone());
    }

    public static Year Year_now(ZoneId zone) {
        return Year.now(Clock_system(zone));
    }

    public static YearMonth YearMonth_now() {
        return YearMonth.now(Clock_systemDefaultZone());
    }

    public static YearMonth YearMonth_now(ZoneId zone) {
        return YearMonth.now(Clock_system(zone));
    }

    public static Calendar Calendar_getInstance() {
        return new NewGregorianCalendar();
    }

    public static Calendar Calendar_getInstance(TimeZone zone) {
        return new NewGregorianCalendar(zone);
    }

    public static Calendar Calendar_getInstance(Locale locale) {
        return new NewGregorianCalendar(locale);
    }

    public static Calendar Calendar_getInstance(TimeZone zone, Locale locale) {
        return new NewGregorianCalendar(zone, locale);
    }

    private static final class SessionClock extends Clock {
        private final ZoneId zone;

        SessionClock(ZoneId zone) {
            this.zone = zone;
        }

        @Override
        public ZoneId getZone() {
            return zone;
        }

        @Override
        public Clock withZone(ZoneId other) {
            return new SessionClock(other);
        }

        @Override
        public Instant instant() {
            return Instant_now();
        }
    }
}
