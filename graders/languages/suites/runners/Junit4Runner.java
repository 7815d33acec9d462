package graders.suites;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/** Runs the tests of the first class that it is given. */
public final class Junit4Runner extends RunListener {
    private final Report report;

    private Junit4Runner(Report report) {
        this.report = report;
    }

    public static void main(String[] classes) throws IOException {
        JUnitCore core = new JUnitCore();
        Report report = new Report();
        Junit4Runner listener = new Junit4Runner(report);
        core.addListener(listener);
        try {
            Runner runner = Request.aClass(Class.forName(classes[0])).getRunner();
            listener.new Wanted().apply(runner);
            report.say("list", listener.wanted(runner.getDescription()));
            core.run(runner);
        } catch (NoTestsRemainException finished) {
            report.say("list", List.of());
        } catch (ClassNotFoundException | LinkageError error) {
            report.failed("", error);
        }
        report.done();
    }

    private List<String> wanted(Description tests) {
        List<String> names = new ArrayList<>();
        if (!name(tests).isEmpty() && report.wants(name(tests))) {
            names.add(name(tests));
        }
        tests.getChildren().forEach(child -> names.addAll(wanted(child)));
        return names;
    }

    /** None for a class, or for the test that JUnit makes up to say that a class cannot be run. */
    private static String name(Description test) {
        String method = test.getMethodName();
        if (method == null || method.equals("initializationError")) {
            return "";
        }
        String owner = test.getClassName();
        return owner.substring(owner.lastIndexOf('.') + 1).replace('$', '.') + "." + method;
    }

    @Override
    public void testStarted(Description test) {
        report.start(name(test));
    }

    @Override
    public void testFailure(Failure failure) {
        report.failed(name(failure.getDescription()), failure.getException());
    }

    @Override
    public void testAssumptionFailure(Failure failure) {
        testIgnored(failure.getDescription());
    }

    @Override
    public void testIgnored(Description test) {
        report.say("skipped", List.of(name(test)));
    }

    @Override
    public void testFinished(Description test) {
        report.say("end", List.of(name(test)));
    }

    private final class Wanted extends Filter {
        @Override
        public boolean shouldRun(Description tests) {
            return !wanted(tests).isEmpty();
        }

        @Override
        public String describe() {
            return "the tests that the grader asked for";
        }
    }
}
