package graders.standin;

import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;

public class NewGregorianCalendar extends GregorianCalendar {
    private static final long serialVersionUID = 1;

    public NewGregorianCalendar() {
        this(TimeZone.getDefault());
    }

    public NewGregorianCalendar(TimeZone zone) {
        this(zone, Locale.getDefault(Locale.Category.FORMAT));
    }

    public NewGregorianCalendar(Locale locale) {
        this(TimeZone.getDefault(), locale);
    }

    public NewGregorianCalendar(TimeZone zone, Locale locale) {
        super(zone, locale);
        time = Time.System_currentTimeMillis();
        areFieldsSet = false;
    }

    public NewGregorianCalendar(int year, int month, int day) {
        super(year, month, day);
    }

    public NewGregorianCalendar(int year, int month, int day, int hour, int minute) {
        super(year, month, day, hour, minute);
    }

    public NewGregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        super(year, month, day, hour, minute, second);
    }
}
