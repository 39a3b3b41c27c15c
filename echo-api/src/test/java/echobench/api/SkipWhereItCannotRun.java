package echobench.api;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.SkipExecutionHook;

/** Skips a property beforehand, since jqwik takes a failed assumption for a bad sample and tries another. */
final class SkipWhereItCannotRun implements SkipExecutionHook {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Needs {
        Feature value();
    }

    @Override
    public SkipResult shouldBeSkipped(LifecycleContext context) {
        Object test = context.newInstance(context.optionalContainerClass().orElseThrow());
        EchoServerProvider provider = ((ServerUnderTest) test).provider();
        return provider.whyUnavailable()
                .or(() -> context.findAnnotation(Needs.class)
                        .map(Needs::value)
                        .filter(feature -> !provider.features().contains(feature))
                        .map(Feature::absence))
                .map(reason -> SkipResult.skip(provider.name() + ": " + reason))
                .orElseGet(SkipResult::doNotSkip);
    }
}
