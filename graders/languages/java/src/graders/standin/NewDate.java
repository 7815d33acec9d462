package graders.standin;

import java.util.Date;

@SuppressWarnings("deprecation")
public class NewDate extends Date {
    private static final long serialVersionUID = 1;

    public NewDate() {
        super(Time.System_currentTimeMillis());
    }

    public NewDate(long millis) {
        super(millis);
    }

    public NewDate(String text) {
        super(text);
    }

    public NewDate(int year, int month, int day) {
        super(year, month, day);
    }

    public NewDate(int year, int month, int day, int hour, int minute) {
        super(year, month, day, hour, minute);
    }

    public NewDate(int year, int month, int day, int hour, int minute, int second) {
        super(year, month, day, hour, minute, second);
    }
}
