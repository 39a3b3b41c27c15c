package echobench.micro;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Turns what JMH reports into a {@link MicroResult}. */
final class Results {
    private Results() {}

    /** JMH's text on standard error, and each result to the consumer as soon as its last fork has ended. */
    static OutputFormat reportingTo(Consumer<MicroResult> consumer, VerboseMode verbosity) {
        OutputFormat text = OutputFormatFactory.createFormatInstance(System.err, verbosity);
        // JMH has no listener, and its text format cannot be extended from outside its package.
        return (OutputFormat) Proxy.newProxyInstance(
                Results.class.getClassLoader(), new Class<?>[] {OutputFormat.class}, (_, method, arguments) -> {
                    if (method.getName().equals("endBenchmark") && arguments[0] instanceof BenchmarkResult result) {
                        consumer.accept(convert(result));
                    }
                    // Closing the format would close standard error, which a failure still needs.
                    return method.getName().equals("close") ? null : method.invoke(text, arguments);
                });
    }

    private static MicroResult convert(BenchmarkResult result) throws ClassNotFoundException {
        BenchmarkParams run = result.getParams();
        Method method = methodNamed(run.getBenchmark());
        Question question = method.getDeclaringClass().getAnnotation(Question.class);
        Map<String, String> params = new LinkedHashMap<>();
        run.getParamsKeys().forEach(key -> params.put(key, run.getParam(key)));
        Baseline baseline = method.getAnnotation(Baseline.class);
        Result<?> score = result.getPrimaryResult();
        Result<?> allocated = result.getSecondaryResults().get("gc.alloc.rate.norm");
        return new MicroResult(
                question.id(),
                question.text(),
                method.getName(),
                params,
                baseline != null && baseline.server().equals(params.getOrDefault(ServerBenchmark.SERVER_PARAMETER, "")),
                score.getScore(),
                finite(score.getScoreError()),
                score.getScoreUnit(),
                allocated == null ? null : finite(allocated.getScore()),
                (int) Math.min(score.getSampleCount(), Integer.MAX_VALUE));
    }

    private static Method methodNamed(String benchmark) throws ClassNotFoundException {
        int dot = benchmark.lastIndexOf('.');
        return Stream.of(Class.forName(benchmark.substring(0, dot)).getMethods())
                .filter(method -> method.getName().equals(benchmark.substring(dot + 1)))
                .findFirst()
                .orElseThrow();
    }

    private static @Nullable Double finite(double value) {
        return Double.isFinite(value) ? value : null;
    }
}
