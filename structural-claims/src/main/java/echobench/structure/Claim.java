package echobench.structure;

import static java.util.stream.Collectors.joining;

import echobench.child.ChildFailure;
import echobench.cli.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A claim, the experiment that tests it, and the control in which the same check must fail. */
record Claim(String id, String text, String prediction, Run experiment, String controlName, Run control) {
    /** Throws a {@link Refusal} if this host cannot run it. */
    interface Run {
        List<Outcome> outcomes() throws IOException, InterruptedException, ChildFailure;
    }

    interface SubjectRun {
        Outcome on(Subject subject) throws IOException, InterruptedException;
    }

    /** Runs on Netty and on the Reactor. */
    static Run onBoth(SubjectRun run) {
        return () -> {
            List<Outcome> outcomes = new ArrayList<>();
            for (Subject subject : List.of(new NettySubject(), new ReactorSubject())) {
                outcomes.add(run.on(subject));
            }
            return outcomes;
        };
    }

    Finding test() throws InterruptedException {
        try {
            return judge(experiment.outcomes(), control.outcomes());
        } catch (Refusal hostLimit) {
            return untested(hostLimit.getMessage(), false);
        } catch (IOException | ChildFailure failure) {
            return untested("the experiment did not finish: " + failure, true);
        }
    }

    private Finding judge(List<Outcome> observed, List<Outcome> controls) {
        String holdsOn = holders(observed);
        String unbrokenOn = holders(controls);
        ClaimVerdict verdict;
        @Nullable String condition = null;
        if (holdsOn.isEmpty()) {
            verdict = ClaimVerdict.REFUTED;
        } else if (!unbrokenOn.isEmpty()) {
            verdict = ClaimVerdict.NOT_TESTABLE;
            condition = "the control did not break the claim on " + unbrokenOn + ", so the check proves nothing";
        } else if (observed.stream().allMatch(Outcome::holds)) {
            verdict = ClaimVerdict.CONFIRMED;
        } else {
            verdict = ClaimVerdict.CONDITIONAL;
            condition = "holds only on " + holdsOn;
        }
        return new Finding(
                id,
                text,
                prediction,
                describe(observed),
                controlName
                        + (unbrokenOn.isEmpty() ? " broke the claim. " : " did not break the claim. ")
                        + describe(controls),
                verdict,
                condition,
                verdict != ClaimVerdict.CONFIRMED,
                Stream.concat(observed.stream(), controls.stream())
                        .flatMap(outcome -> outcome.lanes().stream())
                        .toList());
    }

    private Finding untested(String why, boolean broken) {
        return new Finding(
                id,
                text,
                prediction,
                "No result.",
                controlName + ": no result.",
                ClaimVerdict.NOT_TESTABLE,
                why,
                broken,
                List.of());
    }

    private static String holders(List<Outcome> outcomes) {
        return outcomes.stream().filter(Outcome::holds).map(Outcome::subject).collect(joining(" and "));
    }

    private static String describe(List<Outcome> outcomes) {
        return outcomes.stream()
                .map(outcome -> outcome.subject() + ": " + outcome.seen() + ".")
                .collect(joining(" "));
    }
}
