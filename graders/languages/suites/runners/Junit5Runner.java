package graders.suites;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs the tests of the classes that it is given. JUnit loads it as an extension too, to leave tests out. */
public final class Junit5Runner implements TestExecutionListener, ExecutionCondition {
    private static Report report;
    private static String current = "";

    public Junit5Runner() {}

    public static void main(String[] classes) throws IOException {
        Launcher launcher = LauncherFactory.create();
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
                .filters(EngineFilter.includeEngines("junit-jupiter"))
                .configurationParameter("junit.jupiter.extensions.autodetection.enabled", "true");
        for (String name : classes) {
            request.selectors(DiscoverySelectors.selectClass(name));
        }
        report = new Report();
        try {
            launcher.execute(request.build(), new Junit5Runner());
        } catch (RuntimeException | Error error) { // JUnit lets an OutOfMemoryError end the whole run
            report.failed(current, error);
            if (!current.isEmpty()) {
                report.say("end", List.of(current));
            }
        }
        report.done();
    }

    /** Like Class.Nested.method[2]; none for a class. */
    private static String name(String id) {
        StringBuilder name = new StringBuilder();
        boolean isTest = false;
        for (UniqueId.Segment part : UniqueId.parse(id).getSegments()) {
            String value = part.getValue().replaceFirst("\\(.*", "");
            switch (part.getType()) {
                case "engine" -> { }
                case "class" -> name.append(value.substring(value.lastIndexOf('.') + 1).replace('$', '.'));
                case "nested-class" -> name.append('.').append(value);
                case "method", "test-template", "test-factory" -> {
                    name.append('.').append(value);
                    isTest = true;
                }
                default -> name.append('[').append(value.replace("#", "")).append(']');
            }
        }
        return isTest ? name.toString() : "";
    }

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        String name = name(context.getUniqueId());
        // The tests that a factory makes cannot be left out one by one.
        boolean again = context.getUniqueId().contains("[test-factory:") && report.hasBegun(name);
        return name.isEmpty() || report.wants(name) && !again
                ? ConditionEvaluationResult.enabled("")
                : ConditionEvaluationResult.disabled("not asked for");
    }

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        List<String> names = new ArrayList<>();
        for (TestIdentifier root : plan.getRoots()) {
            plan.getDescendants(root).forEach(test -> names.add(name(test.getUniqueId())));
        }
        names.removeIf(name -> name.isEmpty() || !report.wants(name));
        report.say("list", names);
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        current = name(test.getUniqueId());
        report.start(current);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        String name = name(test.getUniqueId());
        if (result.getStatus() == TestExecutionResult.Status.FAILED) {
            report.failed(name, result.getThrowable().orElseGet(AssertionError::new));
        } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
            report.say("skipped", List.of(name));
        }
        current = "";
        report.say("end", List.of(test.isTest() ? name : ""));
    }
}
