import java.text.*;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;

public class Calendars {
    public static void main(String[] args) throws Exception {
        LocalDate day = LocalDate.of(2024, 2, new Scanner(System.in).nextInt());
        System.out.println(day.format(DateTimeFormatter.ofLocalizedDate(FormatStyle.FULL)) + " " + ChronoUnit.DAYS.between(day, day.plusMonths(1)));
        System.out.println(day.atStartOfDay(ZoneId.of("Europe/Paris")).toInstant());
        System.out.println(new SimpleDateFormat("EEE d MMM yyyy").format(new GregorianCalendar(2020, 0, 31).getTime()));
        System.out.println(MonthDay.now().equals(MonthDay.from(LocalDate.now())));
    }
}
